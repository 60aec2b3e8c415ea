// royale/2: The small set
//
// Return the best chance of winning, and the largest first bet that keeps it.

#include <cstdint>

#include "api.hpp"

learner::Answer learner::small_game(std::int64_t money, std::int64_t limit,
                                    std::int64_t goal) {
  // Your code here.
  return {.chance = 0, .bet = 0};
}
