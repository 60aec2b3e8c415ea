// arena/3: The best move
//
// Return how many coins a best move takes: 1, or half of an even pile.

#include <cstdint>

#include "api.hpp"

std::int64_t learner::best_take(std::int64_t pile) {
  // Your code here.
  return 0;
}
