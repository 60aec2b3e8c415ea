// runs/1: Count the runs
//
// Return the number of runs in the word: "aabccc" has three.

#include <string>

#include "api.hpp"

int learner::count_runs(const std::string& word) {
  // Your code here.
  return 0;
}
