// atlantis/4: The contest problem
//
// Return the days until every height is 0. There can be 10^15 of them.
// A Grid is a std::vector<std::vector<std::int64_t>>, indexed [row][column].

#include <cstdint>
#include <vector>

#include "api.hpp"

std::int64_t learner::days_to_sink(const Grid& heights, std::int64_t rate) {
  // Your code here. You may paste in your answers to earlier exercises.
  return 0;
}
