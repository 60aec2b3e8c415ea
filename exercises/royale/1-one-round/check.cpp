#include "../casino.hpp"
#include "api.hpp"

namespace upsolve::royale {
namespace {

using namespace judge;
using learner::Outcomes;

Outcomes flip_by_flip(Money money, Money bet, int flips) {
  Outcomes outcomes{.lost = money};
  for (int flip = 0; flip < flips; ++flip, bet *= 2) {
    outcomes.won = outcomes.lost + bet;
    outcomes.lost -= bet;
    outcomes.odds = 2 * outcomes.odds + 1;
  }
  return outcomes;
}

Outcomes forgetting_losses(Money money, Money bet, int flips) {
  Outcomes outcomes = flip_by_flip(money, bet, flips);
  outcomes.won = money + bet * two_to(flips - 1);
  return outcomes;
}

Outcomes without_debt(Money money, Money bet, int flips) {
  Outcomes outcomes = flip_by_flip(money, bet, flips);
  outcomes.lost = std::max<Money>(outcomes.lost, 0);
  return outcomes;
}

bool fits(Money money, Money bet, int flips) {
  return bet >= 1 && bet <= money && money <= contest_money && flips >= 1 &&
         flips <= most_flips(bet, contest_money);
}

const Checker checker(
    learner::play_round,
    {.oracle = flip_by_flip,
     .within_limits = fits,
     .simpler = each_argument(numbers_down_to(1), numbers_down_to(1),
                              numbers_down_to(1)),
     .mistakes = {
         {.name = "keep the whole of the last bet",
          .solve = forgetting_losses,
          .advice =
              "The flips that were lost before the win must be paid too."},
         {.name = "stop at 0",
          .solve = without_debt,
          .advice = "A round may end in debt. Return the negative amount."},
     }});

TEST_CASE("the examples" * examples) {
  checker.test(10, 3, 1);
  checker.test(5, 2, 3);
}

TEST_CASE("every small round" * exhaustive) {
  for (Money money = 1; money <= 8; ++money) {
    for (const Round round : legal_rounds(money, 16)) {
      checker.test(money, round.bet, round.flips);
    }
  }
}

TEST_CASE("the longest rounds") {
  for (Money bet = 1; bet <= contest_money; bet *= 10) {
    checker.test(bet, bet, most_flips(bet, contest_money));
  }
}

}  // namespace
}  // namespace upsolve::royale
