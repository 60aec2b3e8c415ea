// atlantis/6: The long-range forecast
//
// Return the heights after `days` days of rain. The sea is at level 0.
// A Grid is a std::vector<std::vector<std::int64_t>>, indexed [row][column].

#include <cstdint>
#include <vector>

#include "api.hpp"

learner::Grid learner::forecast(const Grid& heights, std::int64_t rate,
                                std::int64_t days) {
  // Your code here. As it stands, the rain does nothing.
  return heights;
}
