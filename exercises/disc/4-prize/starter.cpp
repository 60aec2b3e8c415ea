// disc/4: The prize
//
// Return the largest whole prize at which the bank expects no loss, when the
// player pays 1 and needs more blues than reds. `turns` is at most 19.

#include <cstdint>

#include "api.hpp"

std::int64_t learner::prize(int turns) {
  // Your code here. You may paste in your answers to earlier exercises.
  return 0;
}
