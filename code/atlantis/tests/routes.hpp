// The definition of a cheapest route, with no cleverness: try them all.

#pragma once

#include <algorithm>
#include <limits>
#include <vector>

#include "atlantis/src/flood.hpp"
#include "atlantis/src/grid.hpp"

namespace upsolve::atlantis {

inline constexpr int most_cells_for_routes = 16;

/// Follows every route that visits no cell twice, from a sea of cost 0.
template <typename Enter>
std::vector<Cost> cheapest_routes(const Map& map, Enter enter) {
  std::vector<Cost> least(map.heights.size(), std::numeric_limits<Cost>::max());
  std::vector<bool> on_route(map.heights.size());
  const auto visit = [&](const auto& self, Cell cell, Cost from) -> void {
    const Cost cost = enter(cell, from);
    least[cell] = std::min(least[cell], cost);
    on_route[cell] = true;
    for (const Cell next : neighbours(map, cell)) {
      if (next != the_sea && !on_route[next]) self(self, next, cost);
    }
    on_route[cell] = false;
  };
  for (Cell cell = 0; cell < cell_count(map); ++cell) {
    if (std::ranges::count(neighbours(map, cell), the_sea) > 0) {
      visit(visit, cell, 0);
    }
  }
  return least;
}

}  // namespace upsolve::atlantis
