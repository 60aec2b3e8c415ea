// atlantis/2: Day by day
//
// Return the days until every height is 0, by living through each of them.
// A Grid is a std::vector<std::vector<std::int64_t>>, indexed [row][column].

#include <cstdint>
#include <vector>

#include "api.hpp"

std::int64_t learner::simulate(const Grid& heights, std::int64_t rate) {
  // Your code here. You may paste in your answer to atlantis/1.
  return 0;
}
