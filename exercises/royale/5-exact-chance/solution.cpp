#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>
#include <cstdint>
#include <string>
#include <vector>

#include "api.hpp"

namespace {

using Money = std::int64_t;

// From a strict point up to the next one, or to the goal.
struct Stretch {
  Money low = 0;
  Money high = 0;
  Money debt = 0;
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
    }
  }
  return stretches;
}

}  // namespace

std::string learner::exact_chance(std::int64_t money, std::int64_t limit,
                                  std::int64_t goal) {
  using Big = boost::multiprecision::cpp_int;
  Big top = 1;
  Big bottom = 1;
  for (const auto& [low, high, debt] : stretches_of(limit, goal)) {
    if (high <= money) continue;
    top *= std::max(low, money) + debt;
    bottom *= high + debt;
  }
  const Big common = gcd(top, bottom);
  top /= common;
  bottom /= common;
  return top.str() + "/" + bottom.str();
}
