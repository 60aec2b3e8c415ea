#pragma once

#include <cstdint>

namespace learner {

/// The first player's coins over the piles 2, 4, ..., 2 * games, modulo
/// 1,000,000,007.
std::int64_t tournament_coins(std::int64_t games);

}  // namespace learner
