// runs/5: Two thousand runs
//
// Return how many different arrangements of the word have as many runs as it
// has, modulo 1,000,003. It has up to 10^7 letters and 2,000 runs.

#include <string>

#include "api.hpp"

int learner::same_runs_huge(const std::string& word) {
  // Your code here. You may paste in your answers to earlier exercises.
  return 0;
}
