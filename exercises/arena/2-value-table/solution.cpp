#include <algorithm>
#include <cstdint>
#include <vector>

#include "api.hpp"

std::vector<std::int64_t> learner::value_table(int largest) {
  std::vector<std::int64_t> value(largest + 1, 0);
  for (int pile = 1; pile <= largest; ++pile) {
    // Whatever the opponent does not get from the pile that is left is ours.
    value[pile] = pile - value[pile - 1];
    if (pile % 2 == 0) {
      value[pile] = std::max(value[pile], pile - value[pile / 2]);
    }
  }
  return value;
}
