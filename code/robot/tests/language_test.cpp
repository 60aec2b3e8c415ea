// The parser, the simulator and the contest's format.

#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <stdexcept>

#include "core/testing/problem_tests.hpp"
#include "robot/contest/format.hpp"
#include "robot/contest/machines.hpp"

namespace upsolve::robot {
namespace {

Outcome run_by_the_statement(const Program& program, Steps limit) {
  std::map<Post, Mark> marks;
  Outcome now;
  while (now.steps < limit && now.ending == Ending::out_of_steps) {
    const auto rule = std::ranges::find_if(program, [&](const Rule& each) {
      return each.state == now.state && each.mark == now.mark;
    });
    if (rule == program.end()) {
      now.ending = Ending::missing_rule;
      break;
    }
    ++now.steps;
    if (rule->action == Action::release) {
      now.ending = Ending::released;
      break;
    }
    marks[now.post] = rule->next_mark;
    now.post += rule->action == Action::east ? 1 : -1;
    now.state = rule->next_state;
    now.mark = marks[now.post];
  }
  return now;
}

std::string parse_error(std::string_view text) {
  const auto error = parse(text).error;
  return error ? std::to_string(error->line) + ": " + error->cause : "";
}

TEST_CASE("the simulator follows the statement on random programs") {
  Random random(5);
  for (int i = 0; i < 3000; ++i) {
    const Program program = random_program(random, random.between<int>(1, 4));
    const auto limit = random.between<Steps>(0, 80);
    CAPTURE(to_text(program));
    CHECK(run(program, limit) == run_by_the_statement(program, limit));
    CHECK(parse(to_text(program)).program == program);
  }
}

TEST_CASE("the simulator refuses a doubled rule") {
  CHECK_THROWS_AS(run({Rule{}, Rule{}}, 1), std::invalid_argument);
}

TEST_CASE("blank lines, tabs and carriage returns are allowed") {
  const Parsed parsed = parse("\r\n -1000000\t1000000 -> R \r\n\n0 0 -> R");
  CHECK(parsed.program == Program{{-max_label, max_label}, {}});
  CHECK(parsed.lines == std::vector{2, 4});
}

TEST_CASE("a bad rule is refused with its line and the cause") {
  CHECK(parse_error("\n0 0 R") == "2: expected \"->\", found \"R\"");
  CHECK(parse_error("0 0 -> N 1 1") == "1: expected E, W or R, found \"N\"");
  CHECK(parse_error("0 0 -> E W 1 1") ==
        "1: expected the next state from -10^6 to 10^6, found \"W\"");
  CHECK(parse_error("0 0 -> R 1") ==
        "1: expected the end of the line, found \"1\"");
  CHECK(parse_error("0 0 -> E 1") ==
        "1: expected the new mark from -10^6 to 10^6, found the end of the "
        "line");
  CHECK(parse_error("0 1000001 -> R") ==
        "1: expected a mark from -10^6 to 10^6, found \"1000001\"");
  CHECK(parse_error("\x1b[m") ==
        "1: expected a state from -10^6 to 10^6, found \"?[m\"");
  CHECK(parse_error(to_text(chain_program(max_rules))) ==
        "1001: expected at most 1000 rules");
}

TEST_CASE("a distance that is out of reach is refused") {
  using testing::error_for;
  CHECK(error_for("1\n5001\n") ==
        "input:2: case 1: expected N, the distance, from 0 to 5000, found "
        "\"5001\"");
  CHECK(error_for("1\n29\n", Method::brute).empty());
  CHECK(error_for("1\n30\n", Method::brute).ends_with("use --method best"));
}

TEST_CASE("each way to fail is named") {
  CHECK(fault_in(chain_program(30), 30) ==
        "there are 31 rules, which is more than 30");
  CHECK(fault_in(chain_program(3), 3, 3) ==
        "the robot is still going at post 3 after 3 steps");
  CHECK(
      fault_in(chain_program(0), 3) ==
      "the robot releases the cake at post 0 after 1 step, and not at post 3");
  CHECK(fault_in({}, 0) ==
        "the robot has no rule for state 0 and mark 0 at post 0 after 0 steps");
}

}  // namespace
}  // namespace upsolve::robot
