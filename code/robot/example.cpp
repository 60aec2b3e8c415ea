// Sends the robot to one post in two ways, and then runs a program typed in by
// hand. Change the post or the rules, and run it again.

#include <iostream>
#include <upsolve/robot.hpp>

namespace robot = upsolve::robot;

void report(const char* name, const robot::Program& program) {
  const robot::Outcome outcome = robot::run(program, 150'000);
  const bool released = outcome.ending == robot::Ending::released;
  std::cout << name << ": " << program.size() << " rules, "
            << (released ? "cake" : "failure") << " at post " << outcome.post
            << " after " << outcome.steps << " steps\n";
}

int main() {
  const robot::Post post = 2011;
  report("Counter", robot::counter_program(post));
  report("Relay", robot::relay_program(post));

  const robot::Parsed parsed = robot::parse(
      "0 0 -> E 1 7\n"
      "1 0 -> W 0 7\n"
      "0 7 -> E 1 7\n"
      "1 7 -> R\n");
  if (parsed.error) {
    std::cerr << parsed.error->line << ": " << parsed.error->cause << '\n';
    return 1;
  }
  report("By hand", parsed.program);
}
