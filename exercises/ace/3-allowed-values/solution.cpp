#include <algorithm>
#include <vector>

#include "api.hpp"

std::vector<int> learner::allowed_values(const std::vector<int>& view,
                                         int position) {
  const int size = static_cast<int>(view.size());
  std::vector<bool> shown(size + 1);
  for (const int value : view) shown[value] = true;
  std::vector<int> values;
  for (int value = 1; value <= size; ++value) {
    if (!shown[value]) values.push_back(value);
  }

  // The card is the kth unseen one, counting from 1.
  const auto k = std::count(view.begin(), view.begin() + position, 0);
  if (k < std::ssize(values)) return {values[k]};

  const int high = values.back();
  if (k <= 2) return {high};
  const int low = values[k - 2];
  for (int i = 0; i < position; ++i) {
    if (low < view[i] && view[i] < high) return {high};
  }
  return {low, high};
}
