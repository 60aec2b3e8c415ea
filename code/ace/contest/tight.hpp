// What minimax says about tight views: for the tests, the figures and the
// exercises.

#pragma once

#include <upsolve/ace.hpp>
#include <vector>

#include "ace/src/minimax.hpp"

namespace upsolve::ace {

/// worst_cases(size), computed once for all callers.
const Table& table_for(int size);

/// Whether `view` is possible and Ben may need every unseen card.
bool is_tight(const View& view);

/// The values at `position` that leave a tight view, or the ace if
/// no other card is unseen.
std::vector<Value> tight_answers(const View& view, Position position);

/// The views that can be reached through tight views alone.
std::vector<View> reachable_views(int size);

}  // namespace upsolve::ace
