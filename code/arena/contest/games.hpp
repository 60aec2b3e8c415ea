// Piles to try, and games played on them: for the tests, the figures and the
// exercises.

#pragma once

#include <upsolve/arena.hpp>
#include <vector>

#include "core/random.hpp"

namespace upsolve::arena {

/// A pile whose number of binary digits is as likely to be small as large.
Coins random_pile(Random& random);

/// The piles within 4 of a power of two, or of three times one, in order. The
/// leading digits of the key change among these.
std::vector<Coins> boundary_piles();

/// A way to play: how many coins to take from a pile.
using Rule = Coins (*)(Coins pile);

/// The coins taken on each turn of a whole game.
std::vector<Coins> play(Coins pile, Rule first, Rule second);

/// What the first player has after these turns.
Coins first_total(const std::vector<Coins>& takes);

}  // namespace upsolve::arena
