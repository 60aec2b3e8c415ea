#pragma once

#include <vector>

namespace learner {

/// The further looks that Ben needs at worst. An unseen card is 0.
int worst_case(const std::vector<int>& view);

}  // namespace learner
