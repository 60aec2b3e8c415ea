#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

#include "api.hpp"

std::int64_t learner::count_always_ahead(int turns) {
  // By number of blues, the games in which blue has led after every turn.
  std::vector<std::int64_t> row = {1};
  for (int turn = 1; turn <= turns; ++turn) {
    std::vector<std::int64_t> next(turn + 1, 0);
    for (int blues = turn / 2 + 1; blues <= turn; ++blues) {
      next[blues] = row[blues - 1];
      if (blues < turn) next[blues] += turn * row[blues];
    }
    row = std::move(next);
  }
  return std::accumulate(row.begin(), row.end(), std::int64_t{0});
}
