#include "arena/contest/games.hpp"

#include <algorithm>
#include <ostream>
#include <set>

namespace upsolve::arena {

Coins random_pile(Random& random) {
  const Coins least = Coins{1} << random.between(0, 59);
  return random.between(least, std::min(2 * least - 1, max_pile));
}

std::vector<Coins> boundary_piles() {
  std::set<Coins> piles;
  for (Coins power = 1; power <= max_pile; power *= 2) {
    for (const Coins centre : {power, 3 * power}) {
      for (Coins pile = centre - 4; pile <= centre + 4; ++pile) {
        if (1 <= pile && pile <= max_pile) piles.insert(pile);
      }
    }
  }
  return {piles.begin(), piles.end()};
}

Coins greedy_take(Coins pile) {
  return pile % 2 == 0 ? pile / 2 : 1;
}

Coins cautious_take(Coins pile) {
  return pile % 4 == 2 ? pile / 2 : 1;
}

std::vector<Coins> play(Coins pile, Rule first, Rule second) {
  std::vector<Coins> takes;
  while (pile > 0) {
    const Rule rule = takes.size() % 2 == 0 ? first : second;
    takes.push_back(rule(pile));
    pile -= takes.back();
  }
  return takes;
}

Coins first_total(const std::vector<Coins>& takes) {
  Coins total = 0;
  for (std::size_t turn = 0; turn < takes.size(); turn += 2) {
    total += takes[turn];
  }
  return total;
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
