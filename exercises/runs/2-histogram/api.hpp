#pragma once

#include <string>
#include <vector>

namespace learner {

/// For each r from 0 to the length, the arrangements that have r runs.
std::vector<int> run_histogram(const std::string& word);

}  // namespace learner
