#pragma once

#include "core/reader.hpp"

namespace upsolve::disc {

/// Reads n, which is the whole of a case.
int read_turns(Reader& input);

}  // namespace upsolve::disc
