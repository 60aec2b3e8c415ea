// runs/2: Every arrangement
//
// Return word.size() + 1 numbers. Entry r is the number of different
// arrangements of the word that have exactly r runs.

#include <string>
#include <vector>

#include "api.hpp"

std::vector<int> learner::run_histogram(const std::string& word) {
  // Your code here. You may paste in your answers to earlier exercises.
  return {};
}
