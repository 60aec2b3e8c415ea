// The brute force. It visits every sequence of colours, and borrows nothing
// from the faster methods.

#include <algorithm>
#include <upsolve/disc.hpp>

#include "core/require.hpp"

#ifdef UPSOLVE_TESTS
#include <doctest/doctest.h>

#include <map>

#include "disc/contest/games.hpp"
#endif

namespace upsolve::disc {

Count games_with_colours(std::string_view colours) {
  require(colours.size() <= max_small_turns, "at most 19 turns");
  Count games = 1;
  int turn = 0;
  for (const char colour : colours) {
    require(colour == 'B' || colour == 'R', "each colour is B or R");
    ++turn;
    if (colour == 'R') games *= turn;
  }
  return games;
}

#ifdef UPSOLVE_TESTS
TEST_CASE("a late red stands for more games than an early one") {
  CHECK(games_with_colours("RBBB") == 1);
  CHECK(games_with_colours("BBBR") == 4);
  CHECK(games_with_colours("BRRB") == 2 * 3);
}

TEST_CASE("Lemma 1.1: multiply the red turns") {
  for (int turns = 1; turns <= 6; ++turns) {
    std::map<std::string, Count> seen;
    for (const Game& game : every_game(turns)) ++seen[colours_of(game)];
    for (const std::string& colours : every_sequence(turns)) {
      CAPTURE(colours);
      CHECK(games_with_colours(colours) == seen[colours]);
    }
  }
}
#endif

namespace {

// Bit 0 of `number` is the first turn, and a 1 means blue.
std::string numbered_sequence(int number, int turns) {
  std::string colours(turns, 'R');
  for (int bit = 0; bit < turns; ++bit) {
    if ((number >> bit) % 2 == 1) colours[bit] = 'B';
  }
  return colours;
}

}  // namespace

Count prize_by_enumeration(int turns) {
  require(turns >= 1 && turns <= max_small_turns, "1 to 19 turns");
  Count all = 0;
  Count wins = 0;
  for (int number = 0; number < (1 << turns); ++number) {
    const std::string colours = numbered_sequence(number, turns);
    const Count games = games_with_colours(colours);
    const auto blues = std::ranges::count(colours, 'B');
    all += games;
    if (blues > turns - blues) wins += games;
  }
  return all / wins;
}

#ifdef UPSOLVE_TESTS
TEST_CASE("the brute force answers the statement's two questions") {
  CHECK(prize_by_enumeration(4) == 10);
  CHECK(prize_by_enumeration(15) == 2269);
}
#endif

}  // namespace upsolve::disc
