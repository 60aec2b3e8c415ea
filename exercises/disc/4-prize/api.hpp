#pragma once

#include <cstdint>

namespace learner {

/// The largest whole prize at which the bank expects no loss.
std::int64_t prize(int turns);

}  // namespace learner
