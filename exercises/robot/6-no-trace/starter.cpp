// robot/6: Leave no trace
//
// Return rules that release the cake at post n, and leave every post marked 0.
// A Rule is {state, mark, action, next_state, next_mark}, such as
// {0, 0, 'E', 1, 7} or {1, 7, 'R'}.

#include <vector>

#include "api.hpp"

std::vector<learner::Rule> learner::deliver_cleanly(int n) {
  // Your code here.
  return {};
}
