#pragma once

#include <string>

namespace learner {

/// The arrangements with as many runs as `word`, modulo 1,000,003.
int same_runs_huge(const std::string& word);

}  // namespace learner
