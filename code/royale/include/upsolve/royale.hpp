/// @file
/// Google Royale: the best chance of reaching a goal by fair bets on credit.

#pragma once

#include <cstdint>
#include <string>
#include <vector>

/// Chapter 7, Google Royale. A round opens with a bet of at most the player's
/// money, and each lost flip may be followed by one for twice as much. No bet
/// may be above the limit, M. The game is won at the goal, V, and lost at 0 or
/// less. A broken precondition throws std::invalid_argument.
namespace upsolve::royale {

/// Whole dollars.
using Money = std::int64_t;

/// The greatest limit, and the greatest goal.
inline constexpr Money max_money = 1'000'000'000'000'000'000;

/// The greatest goal for answer_by_policy_iteration().
inline constexpr Money max_small_goal = 32;

/// A game is *valid* if 1 <= money < goal <= max_money and
/// 1 <= limit <= max_money.
struct Game {
  Money money = 1;  ///< A, the money at the start.
  Money limit = 1;  ///< M, the most that may be bet on one flip.
  Money goal = 2;   ///< V, the money that wins.
};

/// What the contest asks for.
struct Answer {
  double chance = 0;  ///< The best chance of winning.
  Money bet = 0;      ///< The largest first bet that keeps that chance.
};

/// An amount at which it is best to bet everything, and to double for as long
/// as the limit allows.
struct AllInPoint {
  Money money = 0;      ///< The amount, which is also the bet.
  Money debt = 0;       ///< What is owed if every flip is lost.
  bool strict = false;  ///< If not, some smaller bet is just as good.

  bool operator==(const AllInPoint&) const = default;  ///< Field by field.
};

/// The all-in points, in increasing order. The first is 1, and is strict.
/// @pre 1 <= limit <= max_money and 2 <= goal <= max_money
/// @complexity O(log M)
std::vector<AllInPoint> all_in_points(Money limit, Money goal);

/// The answer, from trying every legal round in exact fractions.
/// @pre the game is valid, and its goal is at most max_small_goal
/// @complexity O(V^3 + V^2 log M) steps on fractions for each policy tried
Answer answer_by_policy_iteration(const Game& game);

/// The answer, from two equations at each strict point, as in the editorial.
/// @pre the game is valid
/// @complexity O(log M)
Answer answer_by_equations(const Game& game);

/// The answer, from a product with one factor for each strict point. The bet
/// is exact, and the chance has a relative error below 10^-13.
/// @pre the game is valid
/// @complexity O(log M)
Answer answer_by_product(const Game& game);

/// The best chance as a fraction in lowest terms, such as "34/45".
/// @pre the game is valid
/// @complexity O(log M) steps on numbers of O(log M log(M + V)) bits
std::string exact_chance(const Game& game);

}  // namespace upsolve::royale
