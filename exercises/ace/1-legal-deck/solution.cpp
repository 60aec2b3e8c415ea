#include <algorithm>
#include <vector>

#include "api.hpp"

bool learner::is_legal(const std::vector<int>& deck) {
  const int size = static_cast<int>(deck.size());
  std::vector<int> least_from = deck;
  for (int i = size - 2; i >= 0; --i) {
    least_from[i] = std::min(deck[i], least_from[i + 1]);
  }
  int greatest = 0;
  for (int i = 0; i < size; ++i) {
    if (greatest > deck[i] && deck[i] > least_from[i]) return false;
    greatest = std::max(greatest, deck[i]);
  }
  return true;
}
