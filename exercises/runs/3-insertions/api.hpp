#pragma once

#include <string>

namespace learner {

/// The insertions of a new kind that give `runs` runs, modulo 1,000,003.
int count_insertions(const std::string& word, int copies, int runs);

}  // namespace learner
