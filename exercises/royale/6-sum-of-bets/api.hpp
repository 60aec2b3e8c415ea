#pragma once

#include <cstdint>

namespace learner {

/// The sum of the largest best first bets, modulo 10^9 + 7.
std::int64_t sum_of_bets(std::int64_t limit, std::int64_t goal);

}  // namespace learner
