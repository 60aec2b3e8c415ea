#include <cstdint>

#include "api.hpp"

namespace {

// The ways to win from here, when `turn` is next and blue leads by `lead`.
std::int64_t ways_to_win(int turn, int lead, int turns) {
  if (turn > turns) return lead > 0 ? 1 : 0;
  return ways_to_win(turn + 1, lead + 1, turns) +
         turn * ways_to_win(turn + 1, lead - 1, turns);
}

}  // namespace

std::int64_t learner::count_wins(int turns) {
  return ways_to_win(1, 0, turns);
}
