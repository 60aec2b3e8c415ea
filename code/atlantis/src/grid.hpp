#pragma once

#include <array>
#include <upsolve/atlantis.hpp>
#include <vector>

namespace upsolve::atlantis {

inline constexpr Cell the_sea = -1;

/// North, south, west and east. Whatever is off the map is the sea.
inline std::array<Cell, 4> neighbours(const Map& map, Cell cell) {
  const int row = cell / map.columns;
  const int column = cell % map.columns;
  return {row > 0 ? cell - map.columns : the_sea,
          row + 1 < map.rows ? cell + map.columns : the_sea,
          column > 0 ? cell - 1 : the_sea,
          column + 1 < map.columns ? cell + 1 : the_sea};
}

inline int cell_count(const Map& map) {
  return map.rows * map.columns;
}

/// The cells that touch the sea, each once.
std::vector<Cell> coast(const Map& map);

Height highest(const Map& map);

/// The days that it takes to lose `height` at full speed.
/// @pre height >= 0
inline Days days_to_lose(Height height, Height rate) {
  return (height + rate - 1) / rate;
}

/// How far `height` lies below `level`.
/// @pre height < level, and days_to_lose() can take the result
Height depth_below(Height level, Height height, Height rate);

void require_well_formed(const Map& map);

/// For a map that may have sunk below 0.
void require_erodible(const Map& map, Height rate);

void require_legal(const Map& map, Height rate);

}  // namespace upsolve::atlantis
