#include <cstddef>
#include <string>

#include "api.hpp"

int learner::count_runs(const std::string& word) {
  int runs = 1;
  for (std::size_t i = 1; i < word.size(); ++i) {
    if (word[i] != word[i - 1]) ++runs;
  }
  return runs;
}
