#include "atlantis/src/grid.hpp"

#include <algorithm>

#include "core/require.hpp"

namespace upsolve::atlantis {

std::vector<Cell> coast(const Map& map) {
  std::vector<Cell> cells;
  for (int row = 0; row < map.rows; ++row) {
    const bool whole_row = row == 0 || row == map.rows - 1;
    const int stride = whole_row ? 1 : std::max(1, map.columns - 1);
    for (int column = 0; column < map.columns; column += stride) {
      cells.push_back(row * map.columns + column);
    }
  }
  return cells;
}

Height highest(const Map& map) {
  return std::ranges::max(map.heights);
}

Height depth_below(Height level, Height height, Height rate) {
  constexpr Height greatest = std::numeric_limits<Height>::max();
  require(height >= 0 || level + rate <= greatest + height,
          "a lake's depth, plus the rate, fits in a Height");
  return level - height;
}

void require_well_formed(const Map& map) {
  require(
      map.rows >= 1 && map.columns >= 1 && map.rows <= max_cells / map.columns,
      "a map has from 1 to max_cells cells");
  require(std::ssize(map.heights) == cell_count(map),
          "a map has one height for each cell");
}

void require_erodible(const Map& map, Height rate) {
  require_well_formed(map);
  require(rate >= 1 && rate <= max_height, "1 <= rate <= max_height");
  require(std::ranges::min(map.heights) > bottomless + rate,
          "no height is within rate of bottomless");
  require(highest(map) <= max_height, "no height is above max_height");
}

void require_legal(const Map& map, Height rate) {
  require_erodible(map, rate);
  require(std::ranges::min(map.heights) >= 0, "no height is negative");
}

}  // namespace upsolve::atlantis
