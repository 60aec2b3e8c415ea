// Piles to try, rules to play by and a stress test: for the tests, the figures
// and the exercises.

#pragma once

#include <iosfwd>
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

/// Halves whenever it can.
Coins greedy_take(Coins pile);

/// Halves only when that leaves an odd pile, even at four.
Coins cautious_take(Coins pile);

/// The coins taken on each turn of a whole game.
std::vector<Coins> play(Coins pile, Rule first, Rule second);

/// What the first player has after these turns.
Coins first_total(const std::vector<Coins>& takes);

/// The first player's coins if both follow greedy_take(): the published answer.
Coins coins_by_greed(Coins pile);

/// The first player's coins if both follow cautious_take().
Coins coins_by_caution(Coins pile);

/// Reports the smallest pile on which `guess` differs from the brute force.
void stress_test(Coins (*guess)(Coins), Coins largest, std::ostream& out);

}  // namespace upsolve::arena
