// ace/6: How many decks fit?
//
// Return how many decks fit the order of looks, modulo 10^9 + 7.
// Positions count from 1, and there may be a million of them.

#include <vector>

#include "api.hpp"

int learner::count_decks(const std::vector<int>& order) {
  // Your code here.
  return 0;
}
