#pragma once

#include <cstdint>
#include <vector>

namespace learner {

/// Rows of heights, all of the same length.
using Grid = std::vector<std::vector<std::int64_t>>;

/// The length in days of the batch that starts today, or 0 if none can.
std::int64_t batch_length(const Grid& heights, std::int64_t rate);

}  // namespace learner
