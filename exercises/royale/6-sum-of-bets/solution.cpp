#include <algorithm>
#include <cstdint>
#include <vector>

#include "api.hpp"

namespace {

using Money = std::int64_t;

constexpr Money modulus = 1'000'000'007;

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

std::int64_t learner::sum_of_bets(std::int64_t limit, std::int64_t goal) {
  Money sum = 0;
  for (const auto& [low, high, debt, optional] : stretches_of(limit, goal)) {
    const Money width = high - low;
    const Money height = std::min(limit, width / 2);
    sum += low + (height % modulus) * ((width - height) % modulus);
    for (const Money money : optional) {
      sum += money - std::min({money - low, high - money, limit});
    }
    sum %= modulus;
  }
  return sum;
}
