// The two rules that fail, and the stress test that refutes them.

#pragma once

#include <iosfwd>
#include <upsolve/arena.hpp>

namespace upsolve::arena {

/// Halves whenever it can.
Coins greedy_take(Coins pile);

/// Halves only when that leaves an odd pile, even at four.
Coins cautious_take(Coins pile);

/// The first player's coins if both follow greedy_take(): the published answer.
Coins coins_by_greed(Coins pile);

/// The first player's coins if both follow cautious_take().
Coins coins_by_caution(Coins pile);

/// Reports the smallest pile on which `guess` differs from the brute force.
void stress_test(Coins (*guess)(Coins), Coins largest, std::ostream& out);

}  // namespace upsolve::arena
