#pragma once

#include <cstdint>
#include <vector>

namespace learner {

/// Rows of heights, all of the same length.
using Grid = std::vector<std::vector<std::int64_t>>;

/// The days until every height is 0.
std::int64_t days_to_sink_huge(const Grid& heights, std::int64_t rate);

}  // namespace learner
