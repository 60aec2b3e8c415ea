#include <bit>
#include <vector>

#include "api.hpp"

std::vector<learner::Rule> learner::deliver(int n) {
  enum Mark { blank, zero, one };
  // States 0 to width - 1 write the number, and state `width` turns round.
  enum State { borrow = 100, rewind, lift, hold_zero, hold_one };
  const int width = static_cast<int>(std::bit_width(n + 1U));
  const int turn = width;

  std::vector<Rule> rules = {
      {turn, blank, 'W', borrow, blank}, {borrow, zero, 'W', borrow, one},
      {borrow, one, 'W', rewind, zero},  {borrow, blank, 'R'},
      {rewind, blank, 'E', lift, blank},
  };
  for (const int bit : {zero, one}) {
    const int hold = bit == zero ? hold_zero : hold_one;
    rules.push_back({rewind, bit, 'W', rewind, bit});
    rules.push_back({lift, bit, 'E', hold, blank});
    rules.push_back({hold, zero, 'E', hold_zero, bit});
    rules.push_back({hold, one, 'E', hold_one, bit});
    rules.push_back({hold, blank, 'E', turn, bit});
  }
  for (int i = 0; i < width; ++i) {
    const bool is_one = ((n + 1) >> (width - 1 - i)) % 2 == 1;
    rules.push_back({i, blank, 'E', i + 1, is_one ? one : zero});
  }
  return rules;
}
