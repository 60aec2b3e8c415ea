#pragma once

#include <cstdint>
#include <vector>

namespace learner {

/// Rows of heights, all of the same length.
using Grid = std::vector<std::vector<std::int64_t>>;

/// The heights after `days` days of rain.
Grid forecast(const Grid& heights, std::int64_t rate, std::int64_t days);

}  // namespace learner
