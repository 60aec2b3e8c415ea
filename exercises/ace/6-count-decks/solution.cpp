#include <vector>

#include "api.hpp"

int learner::count_decks(const std::vector<int>& order) {
  constexpr int modulus = 1'000'000'007;
  int m = static_cast<int>(order.size());
  int last = m;
  std::vector<bool> seen(m + 1);
  int decks = 1;
  for (const int position : order) {
    seen[position] = true;
    if (position < m - 1) continue;
    if (position == last && m > 2 && !seen[m - 2]) decks = 2 * decks % modulus;
    --m;
    if (position == last) last = m;
    while (m > 1 && seen[m - 1]) --m;
  }
  return decks;
}
