// arena/2: A table of values
//
// Return the first player's coins for each pile from 0 to `largest`.

#include <cstdint>
#include <vector>

#include "api.hpp"

std::vector<std::int64_t> learner::value_table(int largest) {
  // Your code here.
  return {};
}
