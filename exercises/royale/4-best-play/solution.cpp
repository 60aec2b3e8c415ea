#include <algorithm>
#include <cstdint>
#include <vector>

#include "api.hpp"

namespace {

using Money = std::int64_t;

// From a strict point up to the next one, or to the goal.
struct Stretch {
  Money low = 0;
  Money high = 0;
  Money debt = 0;
  std::vector<Money> optional{};
};

std::vector<Stretch> stretches_of(Money limit, Money goal) {
  int doublings = 0;
  while (limit >> doublings > 1) ++doublings;

  std::vector<Stretch> stretches;
  for (; doublings >= 0; --doublings) {
    const Money candidate = limit >> doublings;
    if (2 * candidate > goal) break;
    const Money debt = 2 * ((candidate << doublings) - candidate);
    if (stretches.empty() || debt > stretches.back().debt) {
      if (!stretches.empty()) stretches.back().high = candidate;
      stretches.push_back({candidate, goal, debt});
    } else if (debt == stretches.back().debt) {
      stretches.back().optional.push_back(candidate);
    }
  }
  return stretches;
}

}  // namespace

learner::Answer learner::best_play(std::int64_t money, std::int64_t limit,
                                   std::int64_t goal) {
  Answer answer{.chance = 1};
  for (const auto& [low, high, debt, optional] : stretches_of(limit, goal)) {
    if (high <= money) continue;
    answer.chance *= static_cast<double>(std::max(low, money) + debt) /
                     static_cast<double>(high + debt);
    if (low > money) continue;
    const bool all_in = money == low || std::ranges::count(optional, money) > 0;
    answer.bet = all_in ? money : std::min({money - low, high - money, limit});
  }
  return answer;
}
