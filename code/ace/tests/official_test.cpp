#include <doctest/doctest.h>

#include "core/testing/problem_tests.hpp"

namespace upsolve::ace {
namespace {

TEST_CASE("the official answers" * doctest::test_suite("official")) {
  testing::check_official_answers("ace", 1, Method::brute);
  for (const int subtask : {1, 2}) {
    testing::check_official_answers("ace", subtask, Method::editorial);
    testing::check_official_answers("ace", subtask, Method::best);
  }
}

}  // namespace
}  // namespace upsolve::ace
