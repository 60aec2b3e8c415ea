// runs/3: Insert a new kind
//
// Return how many different strings with exactly `runs` runs can be made by
// inserting `copies` copies of a new letter into the word, modulo 1,000,003.

#include <string>

#include "api.hpp"

int learner::count_insertions(const std::string& word, int copies, int runs) {
  // Your code here. You may paste in your answers to earlier exercises.
  return 0;
}
