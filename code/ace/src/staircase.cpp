#include "ace/src/staircase.hpp"

#include "ace/src/views.hpp"

#ifdef UPSOLVE_TESTS
#include <doctest/doctest.h>

#include <algorithm>

#include "ace/contest/games.hpp"
#include "ace/contest/tight.hpp"
#endif

namespace upsolve::ace {

bool is_corner(const View& view, Position position) {
  const Value value = view[position - 1];
  return value > 1 && position + value >= 2 * size_of(view) - 1;
}

View set_aside(View view, Position position) {
  const Value gone = view[position - 1];
  view.erase(view.begin() + position - 1);
  for (Value& value : view) {
    if (value > gone) --value;
  }
  return view;
}

#ifdef UPSOLVE_TESTS
TEST_CASE("Lemma 6.4: setting a corner card aside changes nothing") {
  for (int size = 2; size <= 6; ++size) {
    for (const Position position : {size - 1, size}) {
      for (const Deck& deck : permutations(size)) {
        if (!is_corner(deck, position)) continue;
        CAPTURE(written(deck));
        // A falling triple would need two decreasing pairs with this card.
        int pairs = 0;
        for (Position other = 1; other <= size; ++other) {
          if (other == position) continue;
          const bool greater = deck[other - 1] > deck[position - 1];
          if (greater == (other < position)) ++pairs;
        }
        CHECK(pairs <= 1);
        CHECK(has_falling_triple(set_aside(deck, position)) ==
              has_falling_triple(deck));
      }
      for (const auto& [view, looks] : table_for(size)) {
        if (!is_corner(view, position)) continue;
        CAPTURE(written(view));
        const View smaller = set_aside(view, position);
        CHECK(table_for(size - 1).at(smaller) == looks);
        CHECK(is_tight(smaller) == is_tight(view));
      }
    }
  }
}
#endif

View reduced(View view) {
  for (Position position = size_of(view); position >= 1; --position) {
    if (is_corner(view, position)) return reduced(set_aside(view, position));
  }
  return view;
}

bool is_staircase(const View& view) {
  for (Position position = 1; position <= size_of(view); ++position) {
    if (!is_seen(view, position)) continue;
    if (position > size_of(view) - 2) return false;
    if (view[position - 1] != position + 1) return false;
  }
  return true;
}

std::vector<Value> staircase_answers(const View& view, Position position) {
  const int m = size_of(view);
  if (position < m) return {position + 1};
  if (m > 2 && !is_seen(view, m - 2)) return {m - 1, m};
  return {m};
}

#ifdef UPSOLVE_TESTS
TEST_CASE("Lemma 6.5: the rule leads from a staircase to a staircase") {
  for (const View& view : staircases(2, 9)) {
    CAPTURE(written(view));
    for (const Position position : unseen_positions(view)) {
      for (const Value value : staircase_answers(view, position)) {
        CHECK(value != 1);
        CHECK(std::ranges::count(view, value) == 0);
        CHECK(is_staircase(reduced(showing(view, position, value))));
      }
    }
  }
}

TEST_CASE("Lemma 6.6: every staircase is tight") {
  for (const View& view : staircases(1, 7)) {
    CAPTURE(written(view));
    CHECK(is_tight(view));
  }
}

TEST_CASE("Lemma 6.7: every other answer lets Ben save a look") {
  for (const View& view : staircases(2, 7)) {
    CAPTURE(written(view));
    for (const Position position : unseen_positions(view)) {
      CHECK(tight_answers(view, position) == staircase_answers(view, position));
    }
  }
}
#endif

Deck deck_ending_with(int size, Value last_value) {
  Deck deck;
  for (Value value = 2; value <= size; ++value) {
    if (value != last_value) deck.push_back(value);
  }
  deck.push_back(1);
  deck.push_back(last_value);
  return deck;
}

#ifdef UPSOLVE_TESTS
TEST_CASE("Lemma 6.7: the other cards tell Ben which of two is the ace") {
  for (int m = 4; m <= 7; ++m) {
    for (const Deck& deck : permutations(m)) {
      const Value j = deck.back();
      if (j < 2 || j > m - 2 || has_falling_triple(deck)) continue;
      if (deck[j - 2] != 1 && deck[m - 2] != 1) continue;
      const auto others = [&](const Deck& whole) {
        return showing(showing(whole, j - 1, unseen), m - 1, unseen);
      };
      CAPTURE(written(deck));
      const bool agrees = others(deck) == others(deck_ending_with(m, j));
      CHECK(agrees == (deck[m - 2] == 1));
    }
  }
}
#endif

}  // namespace upsolve::ace
