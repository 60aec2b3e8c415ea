#include <algorithm>
#include <upsolve/atlantis.hpp>

#include "atlantis/src/flood.hpp"
#include "atlantis/src/grid.hpp"

#ifdef UPSOLVE_TESTS
#include <doctest/doctest.h>

#include "atlantis/contest/islands.hpp"
#endif

namespace upsolve::atlantis {

Map erode_one_day(const Map& map, Height rate, Height sea) {
  require_erodible(map, rate);
  const std::vector<Height> lowest = lowest_neighbours(map, sea);
  Map tomorrow = map;
  for (Cell cell = 0; cell < cell_count(map); ++cell) {
    Height& height = tomorrow.heights[cell];
    height = std::min(height, std::max(height - rate, lowest[cell]));
  }
  return tomorrow;
}

#ifdef UPSOLVE_TESTS
TEST_CASE("Lemma 4.2: one day") {
  for (const auto& island : small_islands()) {
    CAPTURE(island);
    const auto& [map, rate] = island;
    const Map next = erode_one_day(map, rate);
    const std::vector<Height> lowest = lowest_neighbours(map, 0);
    const std::vector<Height> before = water_levels(map);
    const std::vector<Height> after = water_levels(next);
    for (Cell cell = 0; cell < cell_count(map); ++cell) {
      const Height loss = std::min(rate, before[cell] - lowest[cell]);
      CHECK(next.heights[cell] == map.heights[cell] - loss);
      CHECK(after[cell] <= before[cell]);
      CHECK(after[cell] >= before[cell] - rate);
      if (before[cell] == map.heights[cell]) {
        CHECK(after[cell] == next.heights[cell]);
      }
    }
  }
}

TEST_CASE("Lemma 4.3: a bottomless sea changes nothing above zero") {
  for (const auto& island : small_islands()) {
    CAPTURE(island);
    Map real = island.map;
    Map sinking = island.map;
    while (highest(real) > 0) {
      real = erode_one_day(real, island.rate);
      sinking = erode_one_day(sinking, island.rate, bottomless);
      Map clamped = sinking;
      for (Height& height : clamped.heights) {
        height = std::max<Height>(height, 0);
      }
      REQUIRE(clamped == real);
    }
  }
}
#endif

}  // namespace upsolve::atlantis
