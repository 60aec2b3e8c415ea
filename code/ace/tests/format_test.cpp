#include <doctest/doctest.h>

#include <stdexcept>

#include "ace/contest/games.hpp"
#include "core/testing/problem_tests.hpp"

namespace upsolve::ace {
namespace {

using testing::error_for;

std::string one_case(int size) {
  return "1\n" + std::to_string(size) + "\n" + written(backwards(size));
}

TEST_CASE("an order that is no permutation is refused with its place") {
  CHECK(error_for("1\n4\n2 4\n1 4\n") ==
        "input:4: case 1: expected each position once, found 4 at looks 2 and "
        "4");
  CHECK(error_for("1\n3\n1 4 2\n") ==
        "input:3: case 1: expected a position from 1 to 3, found \"4\"");
  CHECK(error_for("1\n3\n1 2\n").ends_with("found the end of the input"));
  CHECK(error_for("1\n10000001\n").ends_with("found \"10000001\""));
}

TEST_CASE("a slow method refuses a case that it cannot finish") {
  CHECK(error_for(one_case(9), Method::brute).ends_with("use --method best"));
  CHECK(error_for(one_case(9), Method::editorial).empty());
  CHECK(error_for(one_case(10'001), Method::editorial)
            .ends_with("use --method best"));
  CHECK(error_for(one_case(10'001), Method::best).empty());
}

TEST_CASE("the library reports a broken precondition") {
  for (const auto solve : {deck_by_minimax, deck_by_rule, deck_in_one_pass}) {
    for (const Order& order : {Order{}, {0}, {1, 3}, {2, 2}, {3, 1, 3}}) {
      CAPTURE(written(order));
      CHECK_THROWS_AS(solve(order), std::invalid_argument);
    }
  }

  CHECK_THROWS_AS(worst_case({3, 2, unseen}), std::invalid_argument);
  CHECK_THROWS_AS(worst_case(View(9, unseen)), std::invalid_argument);
  CHECK_THROWS_AS(allowed_values({2, 2, unseen}, 3), std::invalid_argument);
}

}  // namespace
}  // namespace upsolve::ace
