#pragma once

#include <upsolve/ace.hpp>

#include "core/reader.hpp"

namespace upsolve::ace {

/// Reads N and the positions of the N looks, which must all be different.
Order read_order(Reader& input);

}  // namespace upsolve::ace
