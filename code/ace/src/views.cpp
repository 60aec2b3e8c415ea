// Views, and the shape of a legal deck.

#include "ace/src/views.hpp"

#include <algorithm>
#include <limits>

#ifdef UPSOLVE_TESTS
#include <doctest/doctest.h>

#include "ace/contest/games.hpp"
#include "ace/src/minimax.hpp"
#endif

namespace upsolve::ace {

View face_down(const Order& order) {
  require(!order.empty() && std::ssize(order) <= max_cards, "1 <= N <= 10^7");
  return View(order.size(), unseen);
}

View showing(View view, Position position, Value value) {
  view[position - 1] = value;
  return view;
}

bool shows_ace(const View& view) {
  return std::ranges::find(view, 1) != view.end();
}

std::vector<Position> unseen_positions(const View& view) {
  std::vector<Position> positions;
  for (Position position = 1; position <= size_of(view); ++position) {
    if (!is_seen(view, position)) positions.push_back(position);
  }
  return positions;
}

std::vector<Value> unseen_values(const View& view) {
  std::vector<bool> shown(view.size() + 1);
  for (const Value value : view) {
    if (value == unseen) continue;
    require(1 <= value && value <= size_of(view) && !shown[value],
            "the seen values are different and from 1 to N");
    shown[value] = true;
  }
  std::vector<Value> values;
  for (Value value = 1; value <= size_of(view); ++value) {
    if (!shown[value]) values.push_back(value);
  }
  return values;
}

bool is_legal(const Deck& deck) {
  constexpr Value none = std::numeric_limits<Value>::min();
  Value latest_record = none;
  Value latest_other = none;
  for (const Value value : deck) {
    if (value < latest_other) return false;
    if (value >= latest_record) {
      latest_record = value;
    } else {
      latest_other = value;
    }
  }
  return true;
}

#ifdef UPSOLVE_TESTS
TEST_CASE("Lemma 6.1: a deck is legal when its other cards increase") {
  for (int size = 1; size <= 7; ++size) {
    for (const Deck& deck : permutations(size)) {
      CAPTURE(written(deck));
      CHECK(is_legal(deck) == !has_falling_triple(deck));
    }
  }
}

TEST_CASE("a deck of any numbers is judged, and equal ones do not decrease") {
  CHECK(is_legal({-1, 0, -2}));
  CHECK_FALSE(is_legal({0, -1, -2}));
  CHECK(is_legal({2, 2, 1, 1}));
  CHECK_FALSE(is_legal({3, 3, 2, 2, 1}));
}

TEST_CASE("Lemma 6.3: the cards before the ace increase") {
  for (int size = 1; size <= 7; ++size) {
    for (const Deck& deck : permutations(size)) {
      if (has_falling_triple(deck)) continue;
      CAPTURE(written(deck));
      CHECK(std::is_sorted(deck.begin(), std::ranges::find(deck, 1)));
      if (deck.back() != 1) continue;
      for (Position p = 1; p < size; ++p) CHECK(deck[p - 1] == p + 1);
    }
  }
}
#endif

}  // namespace upsolve::ace
