#include <cstdint>
#include <vector>

#include "api.hpp"

std::int64_t learner::prize(int turns) {
  std::vector<std::int64_t> by_blues(turns + 1, 0);
  by_blues[0] = 1;
  for (int turn = 1; turn <= turns; ++turn) {
    for (int blues = turn; blues >= 1; --blues) {
      by_blues[blues] = by_blues[blues - 1] + turn * by_blues[blues];
    }
    by_blues[0] *= turn;
  }

  std::int64_t all = 0;
  std::int64_t wins = 0;
  for (int blues = 0; blues <= turns; ++blues) {
    all += by_blues[blues];
    if (blues > turns - blues) wins += by_blues[blues];
  }
  return all / wins;
}
