#pragma once

#include <string>

namespace learner {

/// The largest whole prize at which the bank expects no loss, in decimal.
std::string long_prize(int turns);

}  // namespace learner
