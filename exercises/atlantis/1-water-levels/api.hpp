#pragma once

#include <cstdint>
#include <vector>

namespace learner {

/// Rows of heights, all of the same length.
using Grid = std::vector<std::vector<std::int64_t>>;

/// The water level of each cell.
Grid water_levels(const Grid& heights);

}  // namespace learner
