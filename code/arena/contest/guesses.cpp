#include "arena/contest/guesses.hpp"

#include <ostream>
#include <vector>

#include "arena/contest/games.hpp"

namespace upsolve::arena {

Coins greedy_take(Coins pile) {
  return pile % 2 == 0 ? pile / 2 : 1;
}

Coins cautious_take(Coins pile) {
  return pile % 4 == 2 ? pile / 2 : 1;
}

Coins coins_by_greed(Coins pile) {
  Coins yours = 0;
  for (bool your_turn = true; pile > 0; your_turn = !your_turn) {
    const Coins take = pile % 2 == 0 ? pile / 2 : 1;
    if (your_turn) yours += take;
    pile -= take;
  }
  return yours;
}

Coins coins_by_caution(Coins pile) {
  return first_total(play(pile, cautious_take, cautious_take));
}

void stress_test(Coins (*guess)(Coins), Coins largest, std::ostream& out) {
  const std::vector<Coins> best = best_totals(largest);
  for (Coins pile = 1; pile <= largest; ++pile) {
    if (guess(pile) != best[pile]) {
      out << "pile " << pile << ": expected " << best[pile] << ", got "
          << guess(pile) << '\n';
      return;
    }
  }
  out << "all " << largest << " piles agree\n";
}

}  // namespace upsolve::arena
