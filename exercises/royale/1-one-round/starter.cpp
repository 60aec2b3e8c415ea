// royale/1: One round
//
// Return the money after a win, the money after losing every flip, and the
// odds.

#include <cstdint>

#include "api.hpp"

learner::Outcomes learner::play_round(std::int64_t money, std::int64_t bet,
                                      int flips) {
  // Your code here.
  return {.won = 0, .lost = 0, .odds = 0};
}
