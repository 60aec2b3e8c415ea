// Advises a gambler. Change the limit or the goal, and run it again.

#include <iostream>
#include <upsolve/royale.hpp>

namespace royale = upsolve::royale;

int main() {
  const royale::Money limit = 336;
  const royale::Money goal = 1000;

  for (const auto& point : royale::all_in_points(limit, goal)) {
    std::cout << (point.strict ? "You must" : "You may") << " go all in at $"
              << point.money << ", and risk owing $" << point.debt << ".\n";
  }
  for (const royale::Money money : {1, 4, 21, 500}) {
    const royale::Game game{money, limit, goal};
    const auto [chance, bet] = royale::answer_by_product(game);
    std::cout << "With $" << money << ", the largest best bet is $" << bet
              << ".\n  Your chance is " << royale::exact_chance(game) << " = "
              << chance << ".\n";
  }
}
