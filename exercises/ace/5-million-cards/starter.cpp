// ace/5: A million cards
//
// Return the lexicographically greatest deck that fits the order of looks.
// Positions and values count from 1, and there may be a million of them.

#include <vector>

#include "api.hpp"

std::vector<int> learner::greatest_deck(const std::vector<int>& order) {
  // Your code here.
  return {};
}
