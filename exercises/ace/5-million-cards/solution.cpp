#include <vector>

#include "api.hpp"

std::vector<int> learner::greatest_deck(const std::vector<int>& order) {
  int m = static_cast<int>(order.size());
  int last = m;
  int top = m;
  // Index 0 stays unseen, which stops the inner loop, and is dropped at the
  // end.
  std::vector<int> deck(m + 1, 0);
  for (const int position : order) {
    if (position < m - 1) {
      deck[position] = position + 1;
      continue;
    }
    const bool has_choice = position == last && m > 2 && deck[m - 2] == 0;
    deck[position] = has_choice ? m - 1 : top;
    --m;
    if (position == last) last = m;
    while (m > 0 && deck[m - 1] != 0) --m;
    if (!has_choice) top = m;
  }
  deck.erase(deck.begin());
  return deck;
}
