#pragma once

#include <vector>

namespace learner {

/// The rings with exactly `changes` changes of letter, modulo 1,000,003.
int count_rings(const std::vector<int>& counts, int changes);

}  // namespace learner
