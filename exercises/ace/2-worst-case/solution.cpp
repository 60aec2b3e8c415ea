#include <algorithm>
#include <map>
#include <numeric>
#include <vector>

#include "api.hpp"

namespace {

using Cards = std::vector<int>;

bool is_candidate(const Cards& deck, const Cards& view) {
  const int size = static_cast<int>(deck.size());
  for (int i = 0; i < size; ++i) {
    if (view[i] != 0 && view[i] != deck[i]) return false;
    for (int j = i + 1; j < size; ++j) {
      for (int k = j + 1; k < size; ++k) {
        if (deck[i] > deck[j] && deck[j] > deck[k]) return false;
      }
    }
  }
  return true;
}

// `decks` are the legal decks that agree with `view`.
int search(const Cards& view, const std::vector<Cards>& decks,
           std::map<Cards, int>& known) {
  if (known.contains(view)) return known[view];
  const int size = static_cast<int>(view.size());
  int best = size;
  for (int i = 0; i < size; ++i) {
    if (view[i] != 0) continue;
    std::map<int, std::vector<Cards>> by_value;
    for (const Cards& deck : decks) {
      if (deck[i] != 1) by_value[deck[i]].push_back(deck);
    }
    int worst = 0;
    Cards next = view;
    for (const auto& [value, part] : by_value) {
      next[i] = value;
      worst = std::max(worst, search(next, part, known));
    }
    best = std::min(best, 1 + worst);
  }
  known[view] = best;
  return best;
}

}  // namespace

int learner::worst_case(const std::vector<int>& view) {
  std::vector<Cards> decks;
  Cards deck(view.size());
  std::iota(deck.begin(), deck.end(), 1);
  do {
    if (is_candidate(deck, view)) decks.push_back(deck);
  } while (std::next_permutation(deck.begin(), deck.end()));
  std::map<Cards, int> known;
  return search(view, decks, known);
}
