// Inputs for tests, figures and exercises, and what minimax says about them.

#pragma once

#include <string>
#include <upsolve/ace.hpp>
#include <vector>

#include "ace/src/minimax.hpp"
#include "core/random.hpp"

namespace upsolve::ace {

/// A view, a deck or an order as the chapter writes it: "? 3 ? 2".
std::string written(const View& view);

/// 1 to `size`, and `size` down to 1.
Order forwards(int size);
Order backwards(int size);

/// Every deck or order of this size, from least to greatest.
std::vector<Order> permutations(int size);

/// Often close to backwards, since Amy has a choice only at the far end.
Order random_order(Random& random, int size);

/// Shorter decks or orders, each renumbered from 1.
std::vector<Order> shorter_permutations(const Order& order);

Deck random_legal_deck(Random& random, int size);

/// Every staircase with a size in this range, smallest first.
std::vector<View> staircases(int least, int most);

/// worst_cases(size), computed once for all callers.
const Table& table_for(int size);

/// By minimax: whether `view` is possible and Ben may need every unseen card.
bool is_tight(const View& view);

/// By minimax: the values at `position` that leave a tight view, or the ace if
/// no other card is unseen.
std::vector<Value> tight_answers(const View& view, Position position);

/// By minimax: the views that can be reached through tight views alone.
std::vector<View> reachable_views(int size);

}  // namespace upsolve::ace
