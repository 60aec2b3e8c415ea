// The brute force. It tries every move, and knows no rule for choosing one.

#include <algorithm>
#include <upsolve/arena.hpp>

#include "core/require.hpp"

#ifdef UPSOLVE_TESTS
#include <doctest/doctest.h>
#endif

namespace upsolve::arena {

std::vector<Coins> best_totals(Coins largest) {
  require(0 <= largest && largest <= max_table_pile, "0 <= largest <= 10^8");
  std::vector<Coins> best(largest + 1, 0);
  for (Coins pile = 1; pile <= largest; ++pile) {
    Coins theirs = best[pile - 1];
    if (pile % 2 == 0) theirs = std::min(theirs, best[pile / 2]);
    best[pile] = pile - theirs;
  }
  return best;
}

#ifdef UPSOLVE_TESTS
TEST_CASE("the table answers the contest's sample") {
  const std::vector<Coins> best = best_totals(6);
  CHECK(best[5] == 2);
  CHECK(best[6] == 4);
}

namespace {

// The most that one player can make sure of, over the whole tree of games,
// against an opponent who does whatever hurts that player most.
Coins sure_of(Coins pile, bool to_move) {
  if (pile == 0) return 0;
  const auto after = [&](Coins take) {
    return (to_move ? take : 0) + sure_of(pile - take, !to_move);
  };
  if (pile % 2 == 1) return after(1);
  return to_move ? std::max(after(1), after(pile / 2))
                 : std::min(after(1), after(pile / 2));
}

}  // namespace

TEST_CASE("Lemma 2.1: each player can make sure of the table's share") {
  const std::vector<Coins> best = best_totals(100);
  for (Coins pile = 0; pile <= 100; ++pile) {
    CAPTURE(pile);
    CHECK(sure_of(pile, true) == best[pile]);
    CHECK(sure_of(pile, false) == pile - best[pile]);
  }
}
#endif

}  // namespace upsolve::arena
