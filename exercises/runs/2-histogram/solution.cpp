#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "api.hpp"

namespace {

int count_runs(const std::string& word) {
  int runs = 1;
  for (std::size_t i = 1; i < word.size(); ++i) {
    if (word[i] != word[i - 1]) ++runs;
  }
  return runs;
}

}  // namespace

std::vector<int> learner::run_histogram(const std::string& word) {
  std::vector<int> histogram(word.size() + 1);
  std::string arrangement = word;
  std::ranges::sort(arrangement);
  do {
    ++histogram[count_runs(arrangement)];
  } while (std::next_permutation(arrangement.begin(), arrangement.end()));
  return histogram;
}
