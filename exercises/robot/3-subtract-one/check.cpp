#include "../programs.hpp"
#include "api.hpp"
#include "judge/checker.hpp"

namespace upsolve::robot {
namespace {

using namespace judge;
using enum Action;
using Written = learner::Rule;
using WrittenRules = std::vector<Written>;

constexpr Steps limit = 100;

std::vector<Mark> marks_of(int value, int width) {
  std::vector<Mark> marks;
  for (int bit = width - 1; bit >= 0; --bit)
    marks.push_back((value >> bit) % 2 + 1);
  return marks;
}

std::string fault_on(const Program& program, int value, int width) {
  Simulator simulator(program, marks_of(value, width));
  const Outcome outcome = simulator.run_to(limit);
  if (outcome.ending != Ending::released || outcome.post != -1) {
    return "the robot " + describe(outcome);
  }
  std::vector<Mark> left;
  for (Post post = -limit; post <= limit; ++post) {
    if (0 <= post && post < width) {
      left.push_back(simulator.mark_at(post));
    } else if (simulator.mark_at(post) != blank) {
      return "post " + std::to_string(post) + " is not left blank";
    }
  }
  const std::vector<Mark> wanted = marks_of(value - 1, width);
  if (left == wanted) return "";
  return "the robot leaves " + show(left) + " instead of " + show(wanted);
}

Complaint subtracts(const WrittenRules& rules, const WrittenRules& /*right*/,
                    int width) {
  if (rules.size() > 8) return "there are more than 8 rules";
  const Parsed parsed = parse(text_of(rules));
  if (parsed.error) return in_words(*parsed.error);
  for (int value = 1; value < 1 << width; ++value) {
    const std::string fault = fault_on(parsed.program, value, width);
    if (fault.empty()) continue;
    return "on the marks " + show(marks_of(value, width)) + ", " + fault;
  }
  return {};
}

// State 0 finds the end, state 1 borrows, and state 2 goes home.
Program subtracter(State after_a_zero) {
  return {{0, 1, east, 0, 1}, {0, 2, east, 0, 2},
          {0, 0, west, 1, 0}, {1, 1, west, after_a_zero, 2},
          {1, 2, west, 2, 1}, {2, 1, west, 2, 1},
          {2, 2, west, 2, 2}, {2, 0, release}};
}

Program borrow_on(int /*width*/) {
  return subtracter(1);
}

Program flip_last_bit(int /*width*/) {
  return subtracter(2);
}

Program never_turn(int /*width*/) {
  Program program = subtracter(1);
  std::erase(program, Rule{0, 0, west, 1, 0});
  return program;
}

const Checker checker(
    learner::subtract_one,
    {.oracle = writer<Written>(borrow_on),
     .within_limits = [](int width) { return 1 <= width && width <= 8; },
     .simpler = each_argument(numbers_down_to(1)),
     .validate = subtracts,
     .show_answer =
         [](const WrittenRules& rules) {
           return "a program of " + std::to_string(rules.size()) + " rules";
         },
     .mistakes =
         {
             {.name = "change the wrong bits",
              .solve = writer<Written>(flip_last_bit),
              .advice =
                  "A 0 becomes 1 and passes the borrow on. Only a 1 ends it.",
              .complaint = "instead of"},
             {.name = "leave a rule out",
              .solve = writer<Written>(never_turn),
              .advice = "The robot learns that the number has ended only by "
                        "stepping onto a blank, and needs a rule there.",
              .complaint = "has no rule"},
         }});

TEST_CASE("the examples" * examples) {
  checker.test(3);
}

TEST_CASE("every width" * exhaustive) {
  for (int width = 1; width <= 8; ++width) checker.test(width);
}

}  // namespace
}  // namespace upsolve::robot
