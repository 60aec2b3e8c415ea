// The longest games, and the wrong prizes that the chapter warns of.

#include <doctest/doctest.h>

#include <upsolve/disc.hpp>

#include "disc/contest/slips.hpp"
#include "disc/src/table.hpp"

namespace upsolve::disc {
namespace {

Count remainder_of(const std::string& digits, Count modulus) {
  Count remainder = 0;
  for (const char digit : digits) {
    remainder = (remainder * 10 + (digit - '0')) % modulus;
  }
  return remainder;
}

// The expected figures were found with no table and no Boost: by multiplying
// out (x + 1) ... (x + n) at x = 10^k in Python's decimal arithmetic, with k so
// large that each coefficient can be read off as a block of k digits.
TEST_CASE("the longest games match an independent computation") {
  const std::string large = exact_prize(300);
  CHECK(large.size() == 210);
  CHECK(remainder_of(large, 1'000'000'007) == 359'933'086);

  const std::string longest = exact_prize(2000);
  CHECK(longest.size() == 2186);
  CHECK(longest.starts_with("18947601191262360253"));
  CHECK(longest.ends_with("02672550529405533875"));
  CHECK(remainder_of(longest, 1'000'000'007) == 356'370'067);
}

TEST_CASE("Erratum: a tie is not a win") {
  CHECK(prize_if_ties_win(4) == 2);
  CHECK(prize_by_table(4) == 10);
  for (int turns = 1; turns <= max_small_turns; ++turns) {
    const bool agree = prize_if_ties_win(turns) == prize_by_table(turns);
    CAPTURE(turns);
    CHECK(agree == (turns % 2 == 1));
  }
}

TEST_CASE("Erratum: one turn has 2 outcomes, two have 6, and n have (n+1)!") {
  CHECK(all_games(1) == 2);
  CHECK(all_games(2) == 6);
  CHECK(all_games(15) == 20'922'789'888'000);
  CHECK(winning_games(15) == 9'219'406'943);
}

TEST_CASE("counts that wrap round first spoil the prize for 20 turns") {
  for (int turns = 1; turns <= 20; ++turns) {
    const std::string wrapped = std::to_string(prize_with_wrapping(turns));
    CAPTURE(turns);
    CHECK((wrapped == exact_prize(turns)) == (turns < 20));
  }
}

TEST_CASE("doubles pass the small set, but cannot hold the prize for 44") {
  for (int turns = 1; turns <= max_small_turns; ++turns) {
    CAPTURE(turns);
    CHECK(static_cast<Count>(prize_in_doubles(turns)) == prize_by_table(turns));
  }
  const Count prize = std::stoll(exact_prize(44));
  CHECK(static_cast<Count>(prize_in_doubles(44)) != prize);
  CHECK(static_cast<Count>(static_cast<double>(prize)) != prize);
}

}  // namespace
}  // namespace upsolve::disc
