// arena/6: The tournament
//
// Return the first player's coins over the piles 2, 4, ..., 2 * games, modulo
// 1,000,000,007.

#include <cstdint>

#include "api.hpp"

std::int64_t learner::tournament_coins(std::int64_t games) {
  // Your code here.
  return 0;
}
