#include <doctest/doctest.h>

#include "core/testing/problem_tests.hpp"

namespace upsolve::atlantis {
namespace {

using testing::error_for;

TEST_CASE("a bad map is refused with its line and the cause") {
  CHECK(error_for("1\n2 2 1\n1 2\n3\n") ==
        "input:4: case 1: expected a height from 0 to 10^15, found the end of "
        "the input");
  CHECK(error_for("1\n1 1 0\n5\n") ==
        "input:2: case 1: expected M, the rate of erosion, from 1 to 10^15, "
        "found \"0\"");
  CHECK(error_for("1\n3000 3000 1\n") ==
        "input:2: case 1: expected at most 4000000 cells, found 3000 x 3000");
}

TEST_CASE("a slow method refuses a case that it cannot finish") {
  const std::string tall = "1\n1 1 1\n1000000000\n";
  CHECK(error_for(tall, Method::brute).ends_with("use --method best"));
  CHECK(error_for(tall, Method::editorial).empty());

  std::string wide = "1\n1 901 1\n";
  for (int cell = 0; cell < 901; ++cell) wide += "1 ";
  CHECK(error_for(wide, Method::editorial).ends_with("use --method best"));
  CHECK(error_for(wide, Method::best).empty());
}

}  // namespace
}  // namespace upsolve::atlantis
