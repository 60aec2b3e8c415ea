#pragma once

#include <vector>

namespace learner {

/// Whether no three cards decrease, be they neighbours or not.
bool is_legal(const std::vector<int>& deck);

}  // namespace learner
