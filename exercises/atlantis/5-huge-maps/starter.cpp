// atlantis/5: A million cells
//
// Return the days until every height is 0, on a map of up to a million cells.
// A Grid is a std::vector<std::vector<std::int64_t>>, indexed [row][column].

#include <cstdint>
#include <vector>

#include "api.hpp"

std::int64_t learner::days_to_sink_huge(const Grid& heights,
                                        std::int64_t rate) {
  // Your code here.
  return 0;
}
