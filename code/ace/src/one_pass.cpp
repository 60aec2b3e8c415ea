#include "ace/src/one_pass.hpp"

#include "ace/src/views.hpp"

#ifdef UPSOLVE_TESTS
#include <doctest/doctest.h>

#include <algorithm>

#include "ace/contest/games.hpp"
#include "ace/contest/tight.hpp"
#include "ace/src/staircase.hpp"
#endif

namespace upsolve::ace {

void answer_look(View& view, Active& active, Position position) {
  auto& [m, last, top] = active;
  if (position < m - 1) {
    view[position - 1] = position + 1;
  } else if (position == last && m > 2 && !is_seen(view, m - 2)) {
    // Amy has a choice, and keeps `top` for an earlier position.
    view[position - 1] = m - 1;
    --m;
    last = m;
  } else {
    view[position - 1] = top;
    --m;
    if (position == last) last = m;
    while (m > 1 && is_seen(view, m - 1)) --m;
    top = m;
  }
}

#ifdef UPSOLVE_TESTS
TEST_CASE("Lemma 6.8: a reachable view is a staircase and cards set aside") {
  for (int size = 1; size <= 7; ++size) {
    for (const View& view : reachable_views(size)) {
      CAPTURE(written(view));
      const View staircase = reduced(view);
      CHECK(is_staircase(staircase));
      // Only the last position and the top value have been renumbered.
      CHECK(std::equal(staircase.begin(), staircase.end() - 1, view.begin()));
      std::vector<Value> values = unseen_values(staircase);
      values.back() = unseen_values(view).back();
      CHECK(values == unseen_values(view));
      const int m = size_of(staircase);
      const Position last = unseen_positions(view).back();
      const Value top = values.back();
      for (const Position p : unseen_positions(staircase)) {
        std::vector<Value> answers = staircase_answers(staircase, p);
        std::ranges::replace(answers, m, top);
        CHECK(answers == tight_answers(view, p == m ? last : p));
      }
    }
  }
}

TEST_CASE("the three numbers follow the active part") {
  for (const Order& order : permutations(6)) {
    CAPTURE(written(order));
    View view = face_down(order);
    Active active{6, 6, 6};
    for (const Position position : order) {
      CHECK(active.m == size_of(reduced(view)));
      CHECK(active.last == unseen_positions(view).back());
      CHECK(active.top == unseen_values(view).back());
      answer_look(view, active, position);
    }
  }
}
#endif

Deck deck_in_one_pass(const Order& order) {
  View view = face_down(order);
  const int size = size_of(view);
  Active active{.m = size, .last = size, .top = size};
  for (const Position position : order) {
    require_unseen(view, position);
    answer_look(view, active, position);
  }
  return view;
}

#ifdef UPSOLVE_TESTS
TEST_CASE("one pass agrees with the lists on long orders") {
  Random random(6);
  for (int i = 0; i < 200; ++i) {
    const Order order = random_order(random, random.between<int>(1, 100));
    CAPTURE(written(order));
    CHECK(deck_in_one_pass(order) == deck_by_rule(order));
    CHECK(is_legal(deck_in_one_pass(order)));
  }
}
#endif

}  // namespace upsolve::ace
