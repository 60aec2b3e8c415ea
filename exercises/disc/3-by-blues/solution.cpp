#include <cstdint>
#include <vector>

#include "api.hpp"

std::vector<std::int64_t> learner::count_by_blues(int turns) {
  std::vector<std::int64_t> games(turns + 1, 0);
  games[0] = 1;
  for (int turn = 1; turn <= turns; ++turn) {
    // From right to left, so that games[blues - 1] is still the old value.
    for (int blues = turn; blues >= 1; --blues) {
      games[blues] = games[blues - 1] + turn * games[blues];
    }
    games[0] *= turn;
  }
  return games;
}
