/// @file
/// Disc Game Prize Fund: counting games, and the prize that a bank can afford.

#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

/// Chapter 1, Disc Game Prize Fund. On turn t the bag holds one blue disc and
/// t red ones. A *game* says which disc is drawn on each turn, and is won if
/// more of them are blue than red. Below, n is the number of turns. A broken
/// precondition throws std::invalid_argument.
namespace upsolve::disc {

/// A number of games, or a prize.
using Count = std::int64_t;

/// The most turns for which a Count can hold the number of games, (n + 1)!.
inline constexpr int max_small_turns = 19;

/// The most turns for the functions that answer in decimal digits.
inline constexpr int max_turns = 2'000;

/// How many games show these colours, such as "BRRB", turn by turn.
/// @pre at most max_small_turns letters, each 'B' or 'R'
/// @complexity O(n)
Count games_with_colours(std::string_view colours);

/// The prize, from every sequence of colours in turn.
/// @pre 1 <= turns <= max_small_turns
/// @complexity O(n 2^n)
Count prize_by_enumeration(int turns);

/// For each b from 0 to `turns`, how many games have exactly b blues. That is
/// the unsigned Stirling number of the first kind for turns + 1 and b + 1.
/// @pre 0 <= turns <= max_small_turns
/// @complexity O(n^2)
std::vector<Count> games_by_blues(int turns);

/// The prize, from the table of games by their number of blues.
/// @pre 1 <= turns <= max_small_turns
/// @complexity O(n^2)
Count prize_by_table(int turns);

/// The prize, in decimal digits.
/// @pre 1 <= turns <= max_turns
/// @complexity O(n^2) steps on numbers of O(n log n) bits
std::string exact_prize(int turns);

/// The prizes for 1, 2, ..., `longest` turns, in decimal digits.
/// @pre 1 <= longest <= max_turns
/// @complexity as for exact_prize(longest), and one division for each prize
std::vector<std::string> exact_prizes(int longest);

}  // namespace upsolve::disc
