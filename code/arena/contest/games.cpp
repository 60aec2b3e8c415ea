#include "arena/contest/games.hpp"

#include <algorithm>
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

}  // namespace upsolve::arena
