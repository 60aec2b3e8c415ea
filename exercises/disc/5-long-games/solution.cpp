#include <boost/multiprecision/cpp_int.hpp>
#include <string>
#include <vector>

#include "api.hpp"

std::string learner::long_prize(int turns) {
  using Big = boost::multiprecision::cpp_int;

  // A game with more reds than this is lost, and need not be counted.
  const int most_reds = (turns - 1) / 2;
  std::vector<Big> by_reds(most_reds + 1);
  by_reds[0] = 1;
  Big all = 1;
  for (int turn = 1; turn <= turns; ++turn) {
    all *= turn + 1;
    for (int reds = most_reds; reds >= 1; --reds) {
      by_reds[reds] += turn * by_reds[reds - 1];
    }
  }

  Big wins = 0;
  for (const Big& games : by_reds) wins += games;
  const Big prize = all / wins;
  return prize.str();
}
