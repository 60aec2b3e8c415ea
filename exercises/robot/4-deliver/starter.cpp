// robot/4: The contest problem
//
// Return rules that release the cake at post n within 150,000 steps.
// A Rule is {state, mark, action, next_state, next_mark}, such as
// {0, 0, 'E', 1, 7} or {1, 7, 'R'}.

#include <vector>

#include "api.hpp"

std::vector<learner::Rule> learner::deliver(int n) {
  // Your code here.
  return {};
}
