#pragma once

#include <upsolve/arena.hpp>

#include "core/reader.hpp"

namespace upsolve::arena {

/// Reads N.
Coins read_pile(Reader& input);

}  // namespace upsolve::arena
