#pragma once

#include <string>

namespace learner {

/// The number of runs in `word`.
int count_runs(const std::string& word);

}  // namespace learner
