#pragma once

#include <cstdint>

namespace learner {

struct Outcomes {
  std::int64_t won = 0;   ///< The money if some flip is won.
  std::int64_t lost = 0;  ///< The money if every flip is lost.
  std::int64_t odds = 0;  ///< The round is won `odds` times for each loss.

  bool operator==(const Outcomes&) const = default;
};

/// How a round of at most `flips` flips can end.
Outcomes play_round(std::int64_t money, std::int64_t bet, int flips);

}  // namespace learner
