#pragma once

#include <cstdint>

namespace learner {

/// How many games have more blues than reds after every turn.
std::int64_t count_always_ahead(int turns);

}  // namespace learner
