// royale/4: The contest problem
//
// Return the best chance of winning, and the largest first bet that keeps it.
// The numbers go up to 10^16.

#include <cstdint>

#include "api.hpp"

learner::Answer learner::best_play(std::int64_t money, std::int64_t limit,
                                   std::int64_t goal) {
  // Your code here.
  return {.chance = 0, .bet = 0};
}
