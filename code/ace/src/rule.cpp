// Amy's rule on plain lists, as the contest's editorial states it.

#include <algorithm>
#include <upsolve/ace.hpp>

#include "ace/src/views.hpp"

#ifdef UPSOLVE_TESTS
#include <doctest/doctest.h>

#include "ace/contest/games.hpp"
#include "ace/contest/tight.hpp"
#endif

namespace upsolve::ace {

std::vector<Value> allowed_values(const View& view, Position position) {
  require_unseen(view, position);
  const std::vector<Position> positions = unseen_positions(view);
  const std::vector<Value> values = unseen_values(view);
  if (position != positions.back()) {
    const auto k = std::ranges::find(positions, position) - positions.begin();
    return {values[k + 1]};
  }
  const Value high = values.back();
  if (values.size() <= 2) return {high};
  const Value low = values[values.size() - 2];
  const bool blocked =
      std::any_of(view.begin(), view.begin() + position,
                  [&](Value value) { return low < value && value < high; });
  if (blocked) return {high};
  return {low, high};
}

#ifdef UPSOLVE_TESTS
TEST_CASE("Theorem 6.9: the rule allows just the answers that minimax does") {
  for (int size = 1; size <= 7; ++size) {
    for (const View& view : reachable_views(size)) {
      CAPTURE(written(view));
      for (const Position position : unseen_positions(view)) {
        CHECK(allowed_values(view, position) == tight_answers(view, position));
      }
    }
  }
}
#endif

Deck deck_by_rule(const Order& order) {
  View view = face_down(order);
  for (const Position position : order) {
    view[position - 1] = allowed_values(view, position).front();
  }
  return view;
}

#ifdef UPSOLVE_TESTS
TEST_CASE("Theorem 6.10: the smaller answer always gives the greatest deck") {
  for (int size = 1; size <= 7; ++size) {
    const Table& table = table_for(size);
    for (const Order& order : permutations(size)) {
      CAPTURE(written(order));
      const Deck greatest = std::ranges::max(decks_that_fit(table, order));
      CHECK(deck_by_rule(order) == greatest);
      CHECK(deck_in_one_pass(order) == greatest);
    }
  }
}
#endif

}  // namespace upsolve::ace
