#include <doctest/doctest.h>

#include <cmath>
#include <sstream>
#include <vector>

#include "core/testing/problem_tests.hpp"

namespace upsolve::royale {
namespace {

struct Line {
  std::string label;
  double chance = 0;
  std::int64_t bet = 0;
};

std::vector<Line> lines_of(const std::string& output) {
  std::istringstream text(output);
  std::vector<Line> lines;
  Line line;
  while (std::getline(text >> std::ws, line.label, ':') >> line.chance >>
         line.bet) {
    lines.push_back(line);
  }
  return lines;
}

void check_subtask(int subtask, Method method) {
  const auto set = testing::official_set("royale", subtask);
  if (!set) return;
  const auto right = lines_of(set->answers);
  const auto ours =
      lines_of(solve_text(*upsolve_problem(), set->input, method));
  REQUIRE(!right.empty());
  REQUIRE(ours.size() == right.size());
  for (std::size_t i = 0; i < right.size(); ++i) {
    INFO("subtask ", subtask, ", ", name_of(method), ", ", right[i].label);
    CHECK(ours[i].label == right[i].label);
    CHECK(std::abs(ours[i].chance - right[i].chance) <= 1e-6);
    CHECK(ours[i].bet == right[i].bet);
  }
}

TEST_CASE("the official answers" * doctest::test_suite("official")) {
  check_subtask(1, Method::brute);
  for (const int subtask : {1, 2}) {
    check_subtask(subtask, Method::editorial);
    check_subtask(subtask, Method::best);
  }
}

}  // namespace
}  // namespace upsolve::royale
