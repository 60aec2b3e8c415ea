#include "royale/contest/slips.hpp"

#include <cmath>
#include <cstdlib>

namespace upsolve::royale {
namespace {

double ratio(Money top, Money bottom) {
  return static_cast<double>(top) / static_cast<double>(bottom);
}

double all_in_odds(Money bet, Money limit) {
  return 1 - std::ldexp(1.0, -most_flips(bet, limit));
}

// For a player who goes all in at the strict points, wisely chosen or not.
double chance_with(const Points& points, const Game& game) {
  Money high = game.goal;
  double at_high = 1;
  for (auto point = points.rbegin();; ++point) {
    if (!point->strict) continue;
    const Money low = point->money;
    const double at_low =
        2 * low > game.goal
            ? all_in_odds(low, game.limit)
            : at_high * ratio(low + point->debt, high + point->debt);
    if (low <= game.money) {
      return std::lerp(at_low, at_high, ratio(game.money - low, high - low));
    }
    high = low;
    at_high = at_low;
  }
}

Money rounded(Money money) {
  return static_cast<Money>(static_cast<double>(money));
}

}  // namespace

Points points_with(Slip slip, Money limit, Money goal) {
  const Money most = slip == Slip::past_half_the_goal ? goal - 1 : goal / 2;
  Points points;
  Money record = -1;
  for (int shift = most_flips(1, limit) - 1; shift >= 0; --shift) {
    const Money candidate = limit >> shift;
    if (candidate > most) break;
    const Money debt = all_in_debt(candidate, limit);
    if (debt > record || slip == Slip::every_candidate) {
      points.push_back({candidate, debt, true});
    } else if (debt == record && slip != Slip::no_optional_points) {
      points.push_back({candidate, debt, slip == Slip::optional_as_strict});
    }
    if (debt > record || slip == Slip::against_the_one_before) record = debt;
  }
  return points;
}

Answer answer_with(Slip slip, const Game& game) {
  const Points points = points_with(slip, game.limit, game.goal);
  return {chance_with(points, game), largest_bet(points, game)};
}

Answer timid_play(const Game& game) {
  return {ratio(game.money, game.goal), 1};
}

Answer bold_play(const Game& game) {
  const auto bet_at = [&](Money money) {
    return std::min({money, game.goal - money, game.limit});
  };
  std::vector<double> chances(game.goal + 1);
  chances.back() = 1;
  for (int sweep = 0; sweep < 2000; ++sweep) {
    for (Money money = game.goal - 1; money >= 1; --money) {
      const Money bet = bet_at(money);
      const Money lost = after_loss(money, {bet, most_flips(bet, game.limit)});
      chances[money] =
          std::lerp(chances[std::max<Money>(lost, 0)], chances[money + bet],
                    all_in_odds(bet, game.limit));
    }
  }
  return {chances[game.money], bet_at(game.money)};
}

Answer comparing_doubles(const Game& game) {
  Answer answer = answer_by_product(game);
  const auto [money, limit, goal] = game;
  if (money > limit || 2 * money > goal) return answer;
  const double doubled =
      2 * money == goal ? 1
                        : answer_by_product({2 * money, limit, goal}).chance;
  if (all_in_odds(money, limit) * doubled >= answer.chance) answer.bet = money;
  return answer;
}

Answer reading_doubles(const Game& game) {
  const Money goal = rounded(game.goal);
  return answer_by_product(
      {std::min(rounded(game.money), goal - 1), rounded(game.limit), goal});
}

double printed_chance(const Game& game, double mean_loss) {
  return 1 - (game.goal - game.money) / (game.money - mean_loss);
}

double printed_chance_at_double(const Game& game) {
  const Money rest = game.goal - 2 * game.money;
  return answer_by_product(game).chance * ratio(rest, game.goal - game.money) +
         ratio(game.money, rest);
}

Money printed_bet(const Game& game, bool with_goal, bool with_limit) {
  Money bet = with_goal ? game.goal - game.money : max_money;
  for (const AllInPoint& point : all_in_points(game.limit, game.goal)) {
    if (point.strict) bet = std::min(bet, std::abs(game.money - point.money));
  }
  return with_limit ? std::min(bet, game.limit) : bet;
}

}  // namespace upsolve::royale
