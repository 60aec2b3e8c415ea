// disc/6: Always ahead
//
// On turn t the bag holds 1 blue disc and t red ones. Return how many games
// have more blues than reds after every turn. `turns` is at most 19.

#include <cstdint>

#include "api.hpp"

std::int64_t learner::count_always_ahead(int turns) {
  // Your code here.
  return 0;
}
