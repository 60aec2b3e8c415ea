// Ways to get the problem wrong: for the errata, the figures and the exercises.

#pragma once

#include "royale/src/all_in.hpp"

namespace upsolve::royale {

/// One flaw in the choice of all-in points.
enum class Slip {
  every_candidate,
  past_half_the_goal,
  no_optional_points,
  optional_as_strict,
  against_the_one_before,
};

Points points_with(Slip slip, Money limit, Money goal);
Answer answer_with(Slip slip, const Game& game);

/// Bets a dollar on one flip, every time.
Answer timid_play(const Game& game);

/// Bets as much as is legal and of use, and doubles for as long as it may.
/// @pre the goal is small
Answer bold_play(const Game& game);

/// Goes all in whenever that looks as good as the best chance, in doubles.
Answer comparing_doubles(const Game& game);

/// Rounds the input to doubles first.
Answer reading_doubles(const Game& game);

/// The editorial's Observation 2 as printed. `mean_loss` is its L.
double printed_chance(const Game& game, double mean_loss);

/// Its formula for the chance at twice the last strict point, as printed.
double printed_chance_at_double(const Game& game);

/// Its bet between all-in points: the distance to the nearest strict one, with
/// or without the two bounds that it leaves out.
Money printed_bet(const Game& game, bool with_goal, bool with_limit);

}  // namespace upsolve::royale
