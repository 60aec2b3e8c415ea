#include <algorithm>
#include <cstdint>
#include <limits>
#include <vector>

#include "api.hpp"

learner::Grid learner::water_levels(const Grid& heights) {
  const int rows = static_cast<int>(heights.size());
  const int columns = static_cast<int>(heights[0].size());
  constexpr auto drowned = std::numeric_limits<std::int64_t>::max();
  Grid water(rows, std::vector<std::int64_t>(columns, drowned));
  const auto level_at = [&](int r, int c) -> std::int64_t {
    const bool is_sea = r < 0 || r >= rows || c < 0 || c >= columns;
    return is_sea ? 0 : water[r][c];
  };

  for (bool changed = true; changed;) {
    changed = false;
    for (int r = 0; r < rows; ++r) {
      for (int c = 0; c < columns; ++c) {
        const auto lowest = std::min({level_at(r - 1, c), level_at(r + 1, c),
                                      level_at(r, c - 1), level_at(r, c + 1)});
        const auto level = std::max(heights[r][c], lowest);
        changed = changed || level < water[r][c];
        water[r][c] = level;
      }
    }
  }
  return water;
}
