#include "../casino.hpp"
#include "api.hpp"

namespace upsolve::royale {
namespace {

using namespace judge;

constexpr Money modulus = 1'000'000'007;

Money add_up(const Points& points, Money limit, Money goal) {
  Money sum = 0;
  for (Money money = 1; money < goal; ++money) {
    sum = (sum + largest_bet(points, {money, limit, goal})) % modulus;
  }
  return sum;
}

Money one_by_one(Money limit, Money goal) {
  return add_up(all_in_points(limit, goal), limit, goal);
}

auto with(Slip slip) {
  return [slip](Money limit, Money goal) {
    return add_up(points_with(slip, limit, goal), limit, goal);
  };
}

const Checker checker(
    learner::sum_of_bets,
    {.oracle = one_by_one,
     .oracle_affords = [](Money /*limit*/,
                          Money goal) { return goal <= 1'000'000; },
     .within_limits =
         [](Money limit, Money goal) {
           return games_up_to(contest_money)(1, limit, goal);
         },
     .simpler = each_argument(numbers_down_to(1), numbers_down_to(2)),
     .mistakes =
         {
             {.name = "ignore optional points",
              .solve = with(Slip::no_optional_points),
              .advice = no_optional_advice},
             {.name = "treat optional points as strict",
              .solve = with(Slip::optional_as_strict),
              .advice = optional_as_strict_advice},
             {.name = "add the bets one by one",
              .solve = one_by_one,
              .advice = "There are too many players to visit, but few strict "
                        "points. Sum all the bets between two of them at once.",
              .too_slow = true},
         }});

TEST_CASE("the examples" * examples) {
  checker.test(1, 3);
  checker.test(6, 20);
  checker.test(12, 12);
}

TEST_CASE("every small game" * exhaustive) {
  for (const Game& game : small_games(24)) {
    if (game.money == 1) checker.test(game.limit, game.goal);
  }
}

TEST_CASE("a sum above the modulus") {
  checker.test(100'000, 100'000);
}

TEST_CASE("random games") {
  Random random(6);
  for (int i = 0; i < 50; ++i) {
    const Game game = random_game(random, 2000);
    checker.test(game.limit, game.goal);
  }
}

TEST_CASE("the largest games" * timed) {
  checker.test(contest_money, contest_money);
  Random random(6);
  for (int i = 0; i < 50; ++i) {
    const Game game = random_game(random, contest_money);
    checker.test(game.limit, game.goal);
  }
}

}  // namespace
}  // namespace upsolve::royale
