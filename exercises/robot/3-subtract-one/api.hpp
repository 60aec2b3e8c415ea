#pragma once

#include <vector>

namespace learner {

/// In `state`, at a post marked `mark`, do `action`: 'E' or 'W' to move, having
/// taken `next_state` and left `next_mark`, or 'R' to release the cake.
struct Rule {
  int state = 0;
  int mark = 0;
  char action = 'R';
  int next_state = 0;
  int next_mark = 0;
};

/// At most 8 rules that subtract one from any positive number of `width` bits.
std::vector<Rule> subtract_one(int width);

}  // namespace learner
