// What the statement allows, and what comes of it.

#pragma once

#include <upsolve/royale.hpp>
#include <vector>

#include "core/require.hpp"

namespace upsolve::royale {

/// Open with `bet`, and double after each loss, for at most `flips` flips.
struct Round {
  Money bet = 1;
  int flips = 1;

  bool operator==(const Round&) const = default;
};

/// 2 to the power `exponent`, which is from 0 to 62.
inline Money two_to(int exponent) {
  return Money{1} << exponent;
}

inline Money after_win(Money money, Round round) {
  return money + round.bet;
}

inline Money after_loss(Money money, Round round) {
  return money - round.bet * (two_to(round.flips) - 1);
}

/// In order of their first bets, and then of their flips.
inline std::vector<Round> legal_rounds(Money money, Money limit) {
  std::vector<Round> rounds;
  for (Money bet = 1; bet <= money; ++bet) {
    int flips = 0;
    for (Money last = bet; last <= limit; last *= 2) {
      rounds.push_back({bet, ++flips});
    }
  }
  return rounds;
}

inline void require_valid(const Game& game) {
  require(game.limit >= 1 && game.limit <= max_money, "a limit of 1 to 10^18");
  require(game.goal <= max_money, "a goal of at most 10^18");
  require(game.money >= 1 && game.money < game.goal,
          "money that is at least 1, and less than the goal");
}

}  // namespace upsolve::royale
