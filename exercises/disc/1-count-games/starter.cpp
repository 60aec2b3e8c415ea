// disc/1: Count the games
//
// On turn t = 1, 2, 3, ... one disc is drawn from a bag that holds 1 blue disc
// and t red ones. `colours` has a 'B' or an 'R' for each turn. Return the
// number of ways to draw discs of just those colours.
//
// "BR" gives 2: the one blue disc, and then either of two red ones.

#include <cstdint>
#include <string>

#include "api.hpp"

std::int64_t learner::count_games(const std::string& colours) {
  std::int64_t games = 1;
  // Your code here. colours[0] is the colour on turn 1.
  return games;
}
