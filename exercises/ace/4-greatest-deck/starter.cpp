// ace/4: The contest problem
//
// Return the lexicographically greatest deck that fits the order of looks.
// Positions and values count from 1.

#include <vector>

#include "api.hpp"

std::vector<int> learner::greatest_deck(const std::vector<int>& order) {
  // Your code here.
  return {};
}
