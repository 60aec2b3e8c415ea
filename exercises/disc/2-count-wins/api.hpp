#pragma once

#include <cstdint>

namespace learner {

/// How many games have more blues than reds.
std::int64_t count_wins(int turns);

}  // namespace learner
