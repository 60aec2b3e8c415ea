#include "atlantis/src/flood.hpp"

#include <algorithm>

#ifdef UPSOLVE_TESTS
#include <doctest/doctest.h>

#include "atlantis/contest/islands.hpp"
#include "atlantis/tests/routes.hpp"
#endif

namespace upsolve::atlantis {

std::vector<Height> water_levels(const Map& map, Height sea) {
  require_well_formed(map);
  return flood(map, sea, [&](Cell cell, Height level) {
    return std::max(map.heights[cell], level);
  });
}

#ifdef UPSOLVE_TESTS
TEST_CASE("a hollow fills to the lowest point of its rim") {
  const Map crater = map_of({{9, 9, 9}, {4, 1, 9}, {9, 9, 0}});
  CHECK(water_levels(crater)[4] == 4);
}

TEST_CASE("Lemma 4.1: the flood finds the cheapest routes") {
  for (const Island& island : small_islands()) {
    const Map& map = island.map;
    if (island.rate > 1 || cell_count(map) > most_cells_for_routes) continue;
    CAPTURE(island);
    const auto climb = [&](Cell cell, Cost cost) {
      return std::max(map.heights[cell], cost);
    };
    const auto pay = [&](Cell cell, Cost cost) {
      return cost + map.heights[cell];
    };
    CHECK(flood(map, 0, climb) == cheapest_routes(map, climb));
    CHECK(flood(map, 0, pay) == cheapest_routes(map, pay));
  }
}
#endif

std::vector<Height> lowest_neighbours(const Map& map, Height sea) {
  const std::vector<Height> water = water_levels(map, sea);
  std::vector<Height> lowest(water.size(), std::numeric_limits<Height>::max());
  for (Cell cell = 0; cell < cell_count(map); ++cell) {
    for (const Cell next : neighbours(map, cell)) {
      const Height level = next == the_sea ? sea : water[next];
      lowest[cell] = std::min(lowest[cell], level);
    }
  }
  return lowest;
}

}  // namespace upsolve::atlantis
