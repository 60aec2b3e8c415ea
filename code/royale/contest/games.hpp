// Inputs for the tests, the figures and the exercises.

#pragma once

#include <string>
#include <upsolve/royale.hpp>
#include <vector>

#include "core/random.hpp"

namespace upsolve::royale {

/// The statement's four.
std::vector<Game> sample_games();

/// Every game with a limit and a goal of at most `most`, smallest first.
std::vector<Game> small_games(Money most);

/// Its numbers are of all sizes up to `most`. Half of the time the money is at
/// or beside an all-in point.
Game random_game(Random& random, Money most);

/// Going all in is worse than the best round, by less than a double can show.
Game near_tie();

/// The goal is the least whole number that no double holds.
Game beyond_doubles();

/// "A M V".
std::string text_of(const Game& game);

}  // namespace upsolve::royale
