// The all-in points, and the answers that follow from them.

#pragma once

#include <algorithm>
#include <ranges>

#include "royale/src/rules.hpp"

namespace upsolve::royale {

using Points = std::vector<AllInPoint>;

/// How many flips the limit allows a round that opens with `bet`.
int most_flips(Money bet, Money limit);

/// What is owed after betting all of `money`, and losing every allowed flip.
Money all_in_debt(Money money, Money limit);

Money largest_bet(const Points& points, const Game& game);

template <typename Number>
Number chance_by_product(const Points& points, const Game& game) {
  Number chance = 1;
  Money high = game.goal;
  for (const AllInPoint& point : std::views::reverse(points)) {
    if (!point.strict) continue;
    const Money low = std::max(point.money, game.money);
    chance *= static_cast<Number>(low + point.debt) /
              static_cast<Number>(high + point.debt);
    if (low == game.money) break;
    high = low;
  }
  return chance;
}

}  // namespace upsolve::royale
