#include <cstdint>
#include <string>

#include "api.hpp"

std::int64_t learner::count_games(const std::string& colours) {
  const int turns = static_cast<int>(colours.size());
  std::int64_t games = 1;
  for (int turn = 1; turn <= turns; ++turn) {
    if (colours[turn - 1] == 'R') games *= turn;
  }
  return games;
}
