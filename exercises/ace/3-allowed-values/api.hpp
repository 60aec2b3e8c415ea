#pragma once

#include <vector>

namespace learner {

/// The values that Amy may show at `position`, in increasing order.
std::vector<int> allowed_values(const std::vector<int>& view, int position);

}  // namespace learner
