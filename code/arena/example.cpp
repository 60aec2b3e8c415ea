// Pits the best rule against a challenger. Change the pile or the challenger's
// rule, and run it again.

#include <iostream>
#include <upsolve/arena.hpp>

namespace arena = upsolve::arena;

arena::Coins challenger_take(arena::Coins pile) {
  return pile % 2 == 0 ? pile / 2 : 1;
}

int main() {
  arena::Coins pile = 25;
  std::cout << "You can make sure of " << arena::coins_by_formula(pile)
            << " coins out of " << pile << ".\n";

  arena::Coins yours = 0;
  for (bool your_turn = true; pile > 0; your_turn = !your_turn) {
    const arena::Coins take =
        your_turn ? arena::best_take(pile) : challenger_take(pile);
    std::cout << (your_turn ? "  You take " : "  They take ") << take << " of "
              << pile << ".\n";
    if (your_turn) yours += take;
    pile -= take;
  }
  std::cout << "You got " << yours << ".\n";
}
