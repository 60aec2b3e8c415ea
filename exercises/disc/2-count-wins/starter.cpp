// disc/2: Count the wins
//
// On turn t the bag holds 1 blue disc and t red ones. Return how many of the
// (turns + 1)! games have more blues than reds. `turns` is at most 18.

#include <cstdint>

#include "api.hpp"

std::int64_t learner::count_wins(int turns) {
  // Your code here. You may paste in your answer to exercise 1.
  return 0;
}
