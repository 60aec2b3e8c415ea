// ace/1: Is this deck legal?
//
// Return whether no three cards decrease, be they neighbours or not.

#include <vector>

#include "api.hpp"

bool learner::is_legal(const std::vector<int>& deck) {
  // Your code here.
  return false;
}
