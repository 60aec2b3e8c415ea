#pragma once

#include <cstdint>

namespace learner {

struct Answer {
  double chance = 0;     ///< The best chance of winning.
  std::int64_t bet = 0;  ///< The largest first bet that keeps that chance.
};

/// The best play from `money` dollars.
Answer best_play(std::int64_t money, std::int64_t limit, std::int64_t goal);

}  // namespace learner
