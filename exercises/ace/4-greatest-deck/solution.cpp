#include <algorithm>
#include <numeric>
#include <vector>

#include "api.hpp"

std::vector<int> learner::greatest_deck(const std::vector<int>& order) {
  std::vector<int> deck(order.size(), 0);
  std::vector<int> positions(order.size());
  std::iota(positions.begin(), positions.end(), 1);
  std::vector<int> values = positions;
  for (const int position : order) {
    const auto left = std::ssize(values);
    const auto k = std::ranges::find(positions, position) - positions.begin();
    auto shown = std::min(k + 1, left - 1);
    if (k == left - 1 && left > 2) {
      const auto blocks = [&](int value) {
        return values[left - 2] < value && value < values[left - 1];
      };
      if (std::none_of(deck.begin(), deck.begin() + position, blocks)) --shown;
    }
    deck[position - 1] = values[shown];
    positions.erase(positions.begin() + k);
    values.erase(values.begin() + shown);
  }
  return deck;
}
