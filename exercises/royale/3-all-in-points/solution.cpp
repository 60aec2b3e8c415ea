#include <cstdint>

#include "api.hpp"

learner::Points learner::all_in_points(std::int64_t limit, std::int64_t goal) {
  int doublings = 0;
  while (limit >> doublings > 1) ++doublings;

  Points points;
  std::int64_t record = -1;
  for (; doublings >= 0; --doublings) {
    const std::int64_t candidate = limit >> doublings;
    if (2 * candidate > goal) break;
    const std::int64_t debt = 2 * ((candidate << doublings) - candidate);
    if (debt == record) points.optional.push_back(candidate);
    if (debt > record) {
      points.strict.push_back(candidate);
      record = debt;
    }
  }
  return points;
}
