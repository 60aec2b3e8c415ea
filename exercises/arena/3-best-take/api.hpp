#pragma once

#include <cstdint>

namespace learner {

/// How many coins a best move takes from `pile`.
std::int64_t best_take(std::int64_t pile);

}  // namespace learner
