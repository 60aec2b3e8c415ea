// runs/4: The contest problem
//
// Return how many different arrangements of the word have as many runs as it
// has, modulo 1,000,003. It has up to 450,000 letters and 100 runs.

#include <string>

#include "api.hpp"

int learner::same_runs(const std::string& word) {
  // Your code here. You may paste in your answers to earlier exercises.
  return 0;
}
