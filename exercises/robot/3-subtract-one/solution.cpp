#include <vector>

#include "api.hpp"

std::vector<learner::Rule> learner::subtract_one(int /*width*/) {
  enum Mark { blank, zero, one };
  enum State { find_end, borrow, rewind };
  return {
      {find_end, zero, 'E', find_end, zero},
      {find_end, one, 'E', find_end, one},
      {find_end, blank, 'W', borrow, blank},
      {borrow, zero, 'W', borrow, one},
      {borrow, one, 'W', rewind, zero},
      {rewind, zero, 'W', rewind, zero},
      {rewind, one, 'W', rewind, one},
      {rewind, blank, 'R'},
  };
}
