#include <doctest/doctest.h>

#include "core/testing/problem_tests.hpp"
#include "runs/contest/words.hpp"

namespace upsolve::runs {
namespace {

using testing::error_for;

std::string input_with_runs(int runs) {
  Random random(1);
  return "1\n" + random_word(random, runs, runs, 2);
}

TEST_CASE("a bad word is refused with its place and the cause") {
  CHECK(error_for("2\nab\nabCd\n") ==
        "input:3: case 2: expected a letter from a to z at position 3 of the "
        "word, found \"C\"");
  CHECK(error_for("1\ncaf\xC3\xA9\n") ==
        "input:2: case 1: expected a letter from a to z at position 4 of the "
        "word, found the byte 0xC3");
  CHECK(error_for("2\nab\n") ==
        "input:2: case 2: expected a word, found the end of the input");
}

TEST_CASE("the limits are enforced") {
  CHECK(error_for(input_with_runs(max_runs)).empty());
  CHECK(error_for(input_with_runs(max_runs + 1)) ==
        "input:2: case 1: expected at most 2000 runs, found 2001");
  const std::string longest = "1\n" + std::string(max_letters, 'a');
  CHECK(error_for(longest).empty());
  CHECK(error_for(longest + "a") ==
        "input:2: case 1: expected a word of at most 10^7 characters, found a "
        "longer one");
}

TEST_CASE("a slow method refuses a case that it cannot finish") {
  CHECK(error_for(input_with_runs(11), Method::brute).empty());
  CHECK(error_for(input_with_runs(12), Method::brute)
            .ends_with("use --method best"));
  CHECK(error_for(input_with_runs(501), Method::editorial)
            .ends_with("use --method best"));
}

}  // namespace
}  // namespace upsolve::runs
