#include "../orders.hpp"
#include "api.hpp"
#include "judge/checker.hpp"

namespace upsolve::ace {
namespace {

using namespace judge;

bool neighbours_only(const Deck& deck) {
  for (int i = 2; i < size_of(deck); ++i) {
    if (deck[i - 2] > deck[i - 1] && deck[i - 1] > deck[i]) return false;
  }
  return true;
}

bool by_pairs(const Deck& deck) {
  for (auto middle = deck.begin(); middle != deck.end(); ++middle) {
    if (*std::max_element(deck.begin(), middle + 1) > *middle &&
        *std::min_element(middle, deck.end()) < *middle) {
      return false;
    }
  }
  return true;
}

const Checker checker(
    learner::is_legal,
    {.oracle = is_legal,
     .within_limits = permutation_up_to(1'000'000),
     .simpler = each_argument(shorter_permutations),
     .mistakes = {
         {.name = "check only neighbours",
          .solve = neighbours_only,
          .advice = "The three cards may have others between them."},
         {.name = "forbid any two cards that decrease",
          .solve =
              [](const Deck& deck) { return std::ranges::is_sorted(deck); },
          .advice =
              "Two cards may decrease. It takes three to break the rule."},
         {.name = "search both sides of every card",
          .solve = by_pairs,
          .advice = "The greatest value so far changes little from one card to "
                    "the next. Keep it as you go.",
          .too_slow = true},
     }});

TEST_CASE("the examples" * examples) {
  checker.test({3, 1, 4, 2});
  checker.test({4, 1, 3, 2});
}

TEST_CASE("every short deck" * exhaustive) {
  test_small_permutations(checker, 5);
}

TEST_CASE("legal decks, and the same with two cards swapped") {
  Random random(1);
  for (int i = 0; i < 100; ++i) {
    const int size = random.between<int>(6, 60);
    Deck deck = random_legal_deck(random, size);
    checker.test(deck);
    const int first = random.between<int>(0, size - 3);
    std::swap(deck[first], deck[first + 2]);
    checker.test(deck);
  }
}

TEST_CASE("a million cards" * timed) {
  Random random(1);
  checker.test(random_legal_deck(random, 1'000'000));
  Deck deck = forwards(1'000'000);
  std::reverse(deck.end() - 3, deck.end());
  checker.test(deck);
}

}  // namespace
}  // namespace upsolve::ace
