// royale/6: A full house
//
// Return the sum of the largest best first bets, over every amount of money
// from 1 to goal - 1, modulo 10^9 + 7.

#include <cstdint>

#include "api.hpp"

std::int64_t learner::sum_of_bets(std::int64_t limit, std::int64_t goal) {
  // Your code here.
  return 0;
}
