#pragma once

#include <cstdint>

namespace learner {

/// The first player's coins, when both play their best.
std::int64_t max_coins(std::int64_t pile);

}  // namespace learner
