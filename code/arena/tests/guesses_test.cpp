// The published answer, and the other guesses that the table refutes.

#include <doctest/doctest.h>

#include <sstream>
#include <string>
#include <upsolve/arena.hpp>

#include "arena/contest/games.hpp"
#include "arena/contest/guesses.hpp"

namespace upsolve::arena {
namespace {

std::string report_on(Coins (*guess)(Coins)) {
  std::ostringstream report;
  stress_test(guess, 1000, report);
  return report.str();
}

TEST_CASE("Erratum: halving every even pile passes the sample, and fails") {
  CHECK(coins_by_greed(5) == 2);
  CHECK(coins_by_greed(6) == 4);
  CHECK(report_on(coins_by_greed) == "pile 12: expected 9, got 8\n");

  const std::vector<Coins> best = best_totals(1000);
  int failures = 0;
  for (Coins pile = 1; pile <= 1000; ++pile) {
    if (coins_by_greed(pile) != best[pile]) ++failures;
  }
  CHECK(failures == 953);
}

TEST_CASE("Erratum: three published test values are wrong") {
  const std::vector<Coins> best = best_totals(15);
  CHECK(best[10] == 8);  // Published as 6.
  CHECK(best[15] == 4);  // Published as 8.
  // Published as 666,666,666,666,666,667.
  CHECK(coins_by_playing(max_pile) == 999'999'999'999'999'919);
  CHECK(coins_by_formula(max_pile) == 999'999'999'999'999'919);
}

TEST_CASE("Erratum: a game can last longer than log2 N moves") {
  CHECK(play(15, greedy_take, greedy_take).size() == 7);
  CHECK(play(max_pile, greedy_take, greedy_take).size() == 83);
}

TEST_CASE("never handing over an even pile fails at four") {
  CHECK(report_on(coins_by_caution) == "pile 4: expected 3, got 2\n");
}

TEST_CASE("counting on a greedy opponent fails at thirteen") {
  const auto hopeful = [](Coins pile) {
    return first_total(play(pile, best_take, greedy_take));
  };
  CHECK(report_on(hopeful) == "pile 13: expected 4, got 5\n");
}

}  // namespace
}  // namespace upsolve::arena
