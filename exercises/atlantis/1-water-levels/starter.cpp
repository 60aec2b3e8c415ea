// atlantis/1: Water levels
//
// Return the level at which water stands on each cell. The sea is at level 0.
// A Grid is a std::vector<std::vector<std::int64_t>>, indexed [row][column].

#include <cstdint>
#include <vector>

#include "api.hpp"

learner::Grid learner::water_levels(const Grid& heights) {
  // Your code here. As it stands, no hollow holds any water.
  return heights;
}
