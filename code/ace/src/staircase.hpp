// The words of the proof, as code. No solver needs them: they are here so that
// its lemmas can be tested and drawn.

#pragma once

#include <upsolve/ace.hpp>
#include <vector>

namespace upsolve::ace {

/// Whether `position` holds a seen corner card, other than the ace.
bool is_corner(const View& view, Position position);

/// The view without that card, and with the others renumbered.
View set_aside(View view, Position position);

/// Sets corner cards aside until there is none.
View reduced(View view);

bool is_staircase(const View& view);

/// The answers that the staircase rule allows, in increasing order.
std::vector<Value> staircase_answers(const View& view, Position position);

/// The only legal deck that ends with the ace and then `last_value`.
Deck deck_ending_with(int size, Value last_value);

}  // namespace upsolve::ace
