// The method of the contest's editorial.

#include "atlantis/src/batches.hpp"

#include <algorithm>

#include "atlantis/src/flood.hpp"
#include "atlantis/src/grid.hpp"
#include "core/require.hpp"

#ifdef UPSOLVE_TESTS
#include <doctest/doctest.h>

#include "atlantis/contest/islands.hpp"
#endif

namespace upsolve::atlantis {

Days batch_length(const Map& map, Height rate) {
  require_erodible(map, rate);
  const std::vector<Height> lowest = lowest_neighbours(map, bottomless);
  // With no lake to interrupt it, the batch runs to the end.
  Height distance = std::max<Height>(highest(map), 0);
  bool has_lake = false;
  for (Cell cell = 0; cell < cell_count(map); ++cell) {
    const Height height = map.heights[cell];
    if (height < lowest[cell]) {
      const Height depth = depth_below(lowest[cell], height, rate);
      distance = has_lake ? std::min(distance, depth) : depth;
      has_lake = true;
    } else if (height - rate < lowest[cell]) {
      return 0;
    }
  }
  return days_to_lose(distance, rate);
}

void lower_dry_land(Map& map, Height loss) {
  const std::vector<Height> water = water_levels(map, bottomless);
  for (Cell cell = 0; cell < cell_count(map); ++cell) {
    if (water[cell] == map.heights[cell]) map.heights[cell] -= loss;
  }
}

#ifdef UPSOLVE_TESTS
namespace {

int submerged_cells(const Map& map) {
  const std::vector<Height> water = water_levels(map, bottomless);
  int count = 0;
  for (Cell cell = 0; cell < cell_count(map); ++cell) {
    if (water[cell] > map.heights[cell]) ++count;
  }
  return count;
}

}  // namespace

TEST_CASE("Lemma 4.6: a batch equals its days, and ends a wait") {
  for (const auto& island : small_islands()) {
    CAPTURE(island);
    const Height rate = island.rate;
    for (Map map = island.map; highest(map) > 0;
         map = erode_one_day(map, rate, bottomless)) {
      const Days length = batch_length(map, rate);
      if (length == 0) continue;
      Map batched = map;
      lower_dry_land(batched, length * rate);
      Map stepped = map;
      for (Days day = 0; day < length; ++day) {
        CHECK(highest(stepped) > 0);
        stepped = erode_one_day(stepped, rate, bottomless);
      }
      CHECK(batched == stepped);
      CHECK((submerged_cells(batched) < submerged_cells(map) ||
             highest(batched) <= 0));
    }
  }
}

TEST_CASE("Erratum: the length of a batch rounds up") {
  const Map ring = map_of({{0, 1, 0}, {1, 0, 1}, {0, 1, 0}});
  CHECK(batch_length(ring, 2) == 1);  // Rounding down would give 0.
  CHECK(batch_length(ring, 1) == 1);  // One more than that would give 2.
  CHECK(days_by_simulation(ring, 1) == 1);
}
#endif

Tally sink(Map map, Height rate) {
  Tally tally;
  while (highest(map) > 0) {
    if (const Days length = batch_length(map, rate); length > 0) {
      lower_dry_land(map, length * rate);
      tally.days += length;
      ++tally.batches;
    } else {
      map = erode_one_day(map, rate, bottomless);
      ++tally.days;
      ++tally.single_steps;
    }
  }
  return tally;
}

Days days_by_batches(const Map& map, Height rate) {
  require_legal(map, rate);
  require(cell_count(map) <= max_batch_cells, "at most max_batch_cells cells");
  return sink(map, rate).days;
}

#ifdef UPSOLVE_TESTS
TEST_CASE("Theorem 4.7: the right answer, in few rounds") {
  for (const Island& island : small_islands()) {
    CAPTURE(island);
    const Tally tally = sink(island.map, island.rate);
    const int cells = cell_count(island.map);
    CHECK(tally.days == days_by_simulation(island.map, island.rate));
    CHECK(tally.batches <= cells);
    CHECK(tally.single_steps <= cells * cells);
  }
}

TEST_CASE("Erratum: a sea at level 0 stops every batch") {
  const Map cliff = map_of({{0, 1000}});
  for (Map map = cliff; highest(map) > 0; map = erode_one_day(map, 1)) {
    CHECK(erode_one_day(map, 1).heights[0] == map.heights[0]);
  }
  CHECK(batch_length(cliff, 1) == 1000);
}
#endif

}  // namespace upsolve::atlantis
