#include <cstdint>

#include "api.hpp"

std::int64_t learner::best_take(std::int64_t pile) {
  if (pile == 4) return 2;
  const bool half_is_odd = pile % 4 == 2;
  return half_is_odd ? pile / 2 : 1;
}
