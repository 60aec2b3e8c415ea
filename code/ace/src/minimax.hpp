// The game as the statement tells it, searched in full.

#pragma once

#include <map>
#include <upsolve/ace.hpp>
#include <vector>

namespace upsolve::ace {

/// Every possible view of one size, with Ben's worst case from there.
using Table = std::map<View, int>;

bool has_falling_triple(const Deck& deck);

/// @pre 1 <= size <= max_minimax_cards
Table worst_cases(int size);

/// The possible views after a look at `position`, by increasing value there.
std::vector<View> outcomes(const Table& table, const View& view,
                           Position position);

/// Ben's worst case if he starts with this look, which is counted.
int worst_with_look(const Table& table, const View& view, Position position);

/// Every deck on which Ben could have made these looks, in no special order.
std::vector<Deck> decks_that_fit(const Table& table, const Order& order);

}  // namespace upsolve::ace
