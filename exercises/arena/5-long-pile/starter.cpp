// arena/5: A million digits
//
// The pile is in binary, most significant digit first. Return the second
// player's coins if it is even, and the first player's if it is odd.

#include <cstdint>
#include <string>

#include "api.hpp"

std::int64_t learner::underdog_coins(const std::string& pile) {
  // Your code here.
  return 0;
}
