// Amy's rule with three numbers in place of the lists.

#pragma once

#include <upsolve/ace.hpp>

namespace upsolve::ace {

/// The cards that have not been set aside.
struct Active {
  int m = 0;          ///< How many there are.
  Position last = 0;  ///< Their positions are 1 to m - 1, and this.
  Value top = 0;      ///< Their values are 1 to m - 1, and this.
};

/// Shows the least allowed value at `position`, and sets corner cards aside.
/// @pre `active` is the active part of `view`, and `position` is unseen
void answer_look(View& view, Active& active, Position position);

}  // namespace upsolve::ace
