// The one-pass formula, on the same flood that finds water levels.

#include <algorithm>
#include <upsolve/atlantis.hpp>

#include "atlantis/src/flood.hpp"
#include "atlantis/src/grid.hpp"

#ifdef UPSOLVE_TESTS
#include <doctest/doctest.h>

#include "atlantis/contest/islands.hpp"
#endif

namespace upsolve::atlantis {

std::vector<Days> draining_days(const Map& map, Height rate) {
  require_legal(map, rate);
  return flood(map, 0, [&](Cell cell, Days neighbour) {
    const Days alone = days_to_lose(map.heights[cell], rate);
    return alone == 0 ? neighbour : std::max(alone, neighbour + 1);
  });
}

#ifdef UPSOLVE_TESTS
TEST_CASE("Theorem 4.8: a cell drains on the day that the flood gives") {
  for (const Island& island : small_islands()) {
    CAPTURE(island);
    const std::vector<Days> drains = draining_days(island.map, island.rate);
    Map map = island.map;
    for (Days day = 0; day <= std::ranges::max(drains); ++day) {
      const std::vector<Height> water = water_levels(map);
      for (Cell cell = 0; cell < cell_count(map); ++cell) {
        CHECK((water[cell] == 0) == (day >= drains[cell]));
      }
      map = erode_one_day(map, island.rate);
    }
  }
}
#endif

}  // namespace upsolve::atlantis
