#include <doctest/doctest.h>

#include "atlantis/contest/format.hpp"
#include "atlantis/contest/slips.hpp"
#include "core/testing/problem_tests.hpp"

namespace upsolve::atlantis {
namespace {

TEST_CASE("the official answers" * doctest::test_suite("official")) {
  testing::check_official_answers("atlantis", 1, Method::brute);
  for (const int subtask : {1, 2}) {
    testing::check_official_answers("atlantis", subtask, Method::editorial);
    testing::check_official_answers("atlantis", subtask, Method::best);
  }
}

TEST_CASE("Erratum: the official data lets a long batch through" *
          doctest::test_suite("official")) {
  for (const int subtask : {1, 2}) {
    const auto set = testing::official_set("atlantis", subtask);
    if (!set) return;
    Reader input = Reader::from_text(set->input);
    for (auto cases = read_case_count(input); cases > 0; --cases) {
      const auto [map, rate] = read_island(input);
      CHECK(days_with_long_batches(map, rate) == days_in_one_pass(map, rate));
    }
  }
}

}  // namespace
}  // namespace upsolve::atlantis
