// arena/4: The whole game
//
// Return the first player's coins. The pile can have 10^18 of them.

#include <cstdint>

#include "api.hpp"

std::int64_t learner::max_coins(std::int64_t pile) {
  // Your code here.
  return 0;
}
