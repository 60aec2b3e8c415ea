// ace/2: Ben's worst case
//
// Return the further looks that a perfect Ben needs, at worst, to see the ace.
// In `view`, a card that he has not seen is 0.

#include <vector>

#include "api.hpp"

int learner::worst_case(const std::vector<int>& view) {
  // Your code here.
  return 0;
}
