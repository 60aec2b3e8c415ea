#pragma once

#include "atlantis/contest/islands.hpp"
#include "core/reader.hpp"

namespace upsolve::atlantis {

/// Reads "H W M" and the heights.
Island read_island(Reader& input);

}  // namespace upsolve::atlantis
