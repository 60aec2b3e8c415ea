// robot/3: Subtract one
//
// Return at most 8 rules that subtract one from the number on the posts, and
// release the cake at post -1. Mark 1 is the bit 0, and mark 2 is the bit 1.
// A Rule is {state, mark, action, next_state, next_mark}, such as
// {0, 0, 'E', 1, 7} or {1, 7, 'R'}.

#include <vector>

#include "api.hpp"

std::vector<learner::Rule> learner::subtract_one(int width) {
  // Your code here.
  return {};
}
