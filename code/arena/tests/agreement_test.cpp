// The three methods, held against each other.

#include <doctest/doctest.h>

#include <sstream>
#include <stdexcept>
#include <upsolve/arena.hpp>

#include "arena/contest/games.hpp"
#include "arena/contest/guesses.hpp"

namespace upsolve::arena {
namespace {

TEST_CASE("playing equals the table on small piles") {
  std::ostringstream report;
  stress_test(coins_by_playing, 100'000, report);
  CHECK(report.str() == "all 100000 piles agree\n");
}

TEST_CASE("the formula equals playing on piles of every length") {
  Random random(1425);
  std::vector<Coins> piles = boundary_piles();
  for (int i = 0; i < 10'000; ++i) piles.push_back(random_pile(random));
  for (const Coins pile : piles) {
    CAPTURE(pile);
    CHECK(coins_by_formula(pile) == coins_by_playing(pile));
  }
}

TEST_CASE("a pile that no double can hold") {
  const Coins power = Coins{1} << 53;
  CHECK(coins_by_formula(power + 1) == 54);
  CHECK(coins_by_formula(power) == 9'007'199'254'740'939);
}

TEST_CASE("a broken precondition is reported") {
  CHECK_THROWS_AS(best_totals(-1), std::invalid_argument);
  CHECK_THROWS_AS(best_totals(max_table_pile + 1), std::invalid_argument);
  CHECK_THROWS_AS(best_take(0), std::invalid_argument);
  CHECK_THROWS_AS(coins_by_playing(-1), std::invalid_argument);
  CHECK_THROWS_AS(coins_by_formula(max_pile + 1), std::invalid_argument);
}

}  // namespace
}  // namespace upsolve::arena
