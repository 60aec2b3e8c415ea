// What the checkers of this chapter share. Most take a game as three numbers.

#pragma once

#include <cmath>

#include "judge/checker.hpp"
#include "royale/contest/games.hpp"
#include "royale/contest/slips.hpp"

namespace upsolve::royale {

inline constexpr Money contest_money = 10'000'000'000'000'000;

/// For Rules::within_limits.
inline auto games_up_to(Money most) {
  return [most](Money money, Money limit, Money goal) {
    return money >= 1 && money < goal && goal <= most && limit >= 1 &&
           limit <= most;
  };
}

/// For Rules::simpler.
inline auto simpler_games() {
  using judge::numbers_down_to;
  return judge::each_argument(numbers_down_to(1), numbers_down_to(1),
                              numbers_down_to(2));
}

/// Turns a solver of the library's kind into one with a learner's `Result`.
template <typename Result>
auto answering(auto solve) {
  return [solve](Money money, Money limit, Money goal) {
    const Answer answer = solve(Game{money, limit, goal});
    return Result{answer.chance, answer.bet};
  };
}

/// For Rules::validate.
template <typename Result>
judge::Complaint compare_answers(const Result& answer, const Result& right,
                                 Money /*money*/, Money /*limit*/,
                                 Money /*goal*/) {
  const bool close = std::abs(answer.chance - right.chance) <= 1e-6;
  if (!close) return "The chance must be right to within 10^-6.";
  if (answer.bet < right.bet) {
    return "The chance is right, but a larger bet keeps it too.";
  }
  if (answer.bet > right.bet) {
    return "The chance is right, but the bet is too large.";
  }
  return {};
}

inline void test_game(const auto& checker, const Game& game) {
  checker.test(game.money, game.limit, game.goal);
}

inline constexpr const char* timid_advice =
    "That is the chance of a player who never ends in debt. Doubling on credit "
    "does better, because a deep debt loses no more games than an empty purse.";

inline constexpr const char* every_candidate_advice =
    "Going all in is a waste if a smaller amount offers a deeper debt: you can "
    "drift down to it by bets of one dollar.";

inline constexpr const char* past_half_advice =
    "An all-in that would win more than the goal needs is never best. Stop at "
    "half of the goal.";

inline constexpr const char* no_optional_advice =
    "If an all-in's debt ties with the deepest so far, then betting everything "
    "there is as good as any other round.";

inline constexpr const char* optional_as_strict_advice =
    "A debt that only ties with the deepest so far puts no bend in the graph. "
    "Small bets are as good there, and a bet from elsewhere may cross it.";

inline constexpr const char* one_before_advice =
    "Debts can fall and rise again. Compare each with the deepest of all the "
    "earlier ones.";

}  // namespace upsolve::royale
