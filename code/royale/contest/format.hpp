#pragma once

#include <upsolve/royale.hpp>

#include "core/reader.hpp"

namespace upsolve::royale {

/// Reads "A M V".
Game read_game(Reader& input);

}  // namespace upsolve::royale
