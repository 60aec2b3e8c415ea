// The small things that every method asks of a view.

#pragma once

#include <upsolve/ace.hpp>
#include <vector>

#include "core/require.hpp"

namespace upsolve::ace {

inline int size_of(const View& view) {
  return static_cast<int>(view.size());
}

inline bool is_seen(const View& view, Position position) {
  return view[position - 1] != unseen;
}

inline void require_unseen(const View& view, Position position) {
  require(
      1 <= position && position <= size_of(view) && !is_seen(view, position),
      "each look is at an unseen position from 1 to N");
}

/// The view before the first of these looks.
View face_down(const Order& order);

/// `view` with `value` at `position`.
View showing(View view, Position position, Value value);

bool shows_ace(const View& view);

/// Both in increasing order.
std::vector<Position> unseen_positions(const View& view);
std::vector<Value> unseen_values(const View& view);

}  // namespace upsolve::ace
