/// @file
/// Arena of Greed: the best move in a game of coins, and what it wins.

#pragma once

#include <cstdint>
#include <vector>

/// Chapter 2, Arena of Greed. Two players take turns to remove one coin from a
/// pile, or half of an even pile. A broken precondition throws
/// std::invalid_argument.
namespace upsolve::arena {

/// A number of coins.
using Coins = std::int64_t;

/// The largest pile.
inline constexpr Coins max_pile = 1'000'000'000'000'000'000;

/// The largest pile for best_totals(), which stores a number for each.
inline constexpr Coins max_table_pile = 100'000'000;

/// For each pile from 0 to `largest`, the coins that the first player gets when
/// both play their best, found by trying every move.
/// @pre 0 <= largest <= max_table_pile
/// @complexity O(largest) time and memory
std::vector<Coins> best_totals(Coins largest);

/// How many coins a best move takes from `pile`. Where the two moves tie, it
/// halves 2 and 6, and takes one coin from 8.
/// @pre 1 <= pile <= max_pile
/// @complexity O(1)
Coins best_take(Coins pile);

/// The first player's coins, found by playing a best move on every turn.
/// @pre 0 <= pile <= max_pile
/// @complexity O(log pile)
Coins coins_by_playing(Coins pile);

/// The first player's coins, read from the binary digits of pile / 2 + 1.
/// @pre 0 <= pile <= max_pile
/// @complexity O(1)
Coins coins_by_formula(Coins pile);

}  // namespace upsolve::arena
