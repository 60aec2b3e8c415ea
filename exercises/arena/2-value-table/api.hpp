#pragma once

#include <cstdint>
#include <vector>

namespace learner {

/// For each pile from 0 to `largest`, the first player's coins.
std::vector<std::int64_t> value_table(int largest);

}  // namespace learner
