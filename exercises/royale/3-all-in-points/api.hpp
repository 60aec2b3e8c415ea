#pragma once

#include <cstdint>
#include <vector>

namespace learner {

/// Amounts of money, in increasing order.
struct Points {
  std::vector<std::int64_t> strict;
  std::vector<std::int64_t> optional;

  bool operator==(const Points&) const = default;
};

/// Where it is best to bet everything.
Points all_in_points(std::int64_t limit, std::int64_t goal);

}  // namespace learner
