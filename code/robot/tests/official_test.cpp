// Many outputs are right, so the official answer files hold only the limits.

#include <doctest/doctest.h>

#include <sstream>

#include "core/testing/problem_tests.hpp"
#include "robot/contest/format.hpp"

namespace upsolve::robot {
namespace {

struct Limits {
  int rules = 0;
  Steps steps = 0;
  int least_label = 0;
  int greatest_label = 0;
};

Program read_answer(std::istream& output, int number) {
  std::string line;
  std::getline(output, line);
  const std::string heading = "Case #" + std::to_string(number) + ": ";
  REQUIRE(line.starts_with(heading));
  const int rules = std::stoi(line.substr(heading.size()));
  std::string text;
  for (int i = 0; i < rules && std::getline(output, line); ++i) {
    text += line + '\n';
  }
  const Program program = parse(text).program;
  REQUIRE(std::ssize(program) == rules);
  return program;
}

void check_answer(const Program& program, Post n, const Limits& limits) {
  CAPTURE(n);
  CHECK(std::ssize(program) <= limits.rules);
  CHECK(fault_in(program, n, limits.steps) == "");
  for (const Rule& rule : program) {
    for (const int label :
         {rule.state, rule.mark, rule.next_state, rule.next_mark}) {
      CHECK((limits.least_label <= label && label <= limits.greatest_label));
    }
  }
}

void check_set(const testing::OfficialSet& set, Method method) {
  Limits limits;
  std::istringstream(set.answers) >> limits.rules >> limits.steps >>
      limits.least_label >> limits.greatest_label;
  std::istringstream output(solve_text(*upsolve_problem(), set.input, method));
  Reader input = Reader::from_text(set.input);
  const auto cases = read_case_count(input);
  for (int number = 1; number <= cases; ++number) {
    check_answer(read_answer(output, number), read_distance(input), limits);
  }
  CHECK(output.peek() == EOF);
}

TEST_CASE("the official inputs" * doctest::test_suite("official")) {
  for (const int subtask : {1, 2}) {
    if (const auto set = testing::official_set("robot", subtask)) {
      check_set(*set, Method::editorial);
      check_set(*set, Method::best);
    }
  }
}

}  // namespace
}  // namespace upsolve::robot
