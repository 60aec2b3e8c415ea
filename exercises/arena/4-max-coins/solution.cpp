#include <cstdint>

#include "api.hpp"

std::int64_t learner::max_coins(std::int64_t pile) {
  if (pile == 0) return 0;
  const bool halve = pile % 4 == 2 || pile == 4;
  const std::int64_t left = halve ? pile / 2 : pile - 1;
  // The opponent is the first player at the pile that is left.
  return pile - max_coins(left);
}
