#include <doctest/doctest.h>

#include "core/testing/problem_tests.hpp"

namespace upsolve::runs {
namespace {

TEST_CASE("the official answers" * doctest::test_suite("official")) {
  for (const int subtask : {1, 2}) {
    testing::check_official_answers("runs", subtask, Method::editorial);
    testing::check_official_answers("runs", subtask, Method::best);
  }
}

}  // namespace
}  // namespace upsolve::runs
