// runs/6: A round table
//
// counts[c] seats of a round table get the letter c. Return the number of ways
// in which exactly `changes` seats differ from the next, modulo 1,000,003.

#include <vector>

#include "api.hpp"

int learner::count_rings(const std::vector<int>& counts, int changes) {
  // Your code here. You may paste in your answers to earlier exercises.
  return 0;
}
