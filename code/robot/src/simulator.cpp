#include "robot/src/simulator.hpp"

#include <algorithm>

#include "core/require.hpp"

#ifdef UPSOLVE_TESTS
#include <doctest/doctest.h>
#endif

namespace upsolve::robot {
namespace {

// The place of `label` in `labels`, to which it is added if it is new.
int number_of(int label, std::vector<int>& labels) {
  const auto place = std::ranges::find(labels, label) - labels.begin();
  if (place == std::ssize(labels)) labels.push_back(label);
  return static_cast<int>(place);
}

}  // namespace

Simulator::Simulator(const Program& program, const std::vector<Mark>& marks,
                     State state)
    : states_{state}, marks_{blank} {
  require(std::ssize(program) <= max_rules, "at most max_rules rules");
  for (const Mark mark : marks) tape_.push_back(number_of(mark, marks_));
  tape_.push_back(0);

  Program numbered = program;
  for (Rule& rule : numbered) {
    rule = {number_of(rule.state, states_), number_of(rule.mark, marks_),
            rule.action, number_of(rule.next_state, states_),
            number_of(rule.next_mark, marks_)};
  }
  const int width = static_cast<int>(marks_.size());
  table_.resize(states_.size() * marks_.size());
  for (const Rule& rule : numbered) {
    Entry& entry = table_[rule.state * width + rule.mark];
    require(entry.move == 0 && !entry.releases, "no rule is doubled");
    entry.releases = rule.action == Action::release;
    if (entry.releases) continue;
    entry.move = rule.action == Action::east ? 1 : -1;
    entry.row = rule.next_state * width;
    entry.mark = rule.next_mark;
  }
}

Outcome Simulator::run_to(Steps limit) {
  require(0 <= limit && limit <= max_steps, "0 <= limit <= max_steps");
  while (steps_ < limit && ending_ == Ending::out_of_steps) {
    const Entry entry = table_[row_ + tape_[place_]];
    if (entry.move == 0) {
      ending_ = entry.releases ? Ending::released : Ending::missing_rule;
      if (entry.releases) ++steps_;
      break;
    }
    tape_[place_] = entry.mark;
    row_ = entry.row;
    place_ += entry.move;
    ++steps_;
    if (place_ < 0 || place_ == std::ssize(tape_)) widen_tape();
  }
  return now();
}

#ifdef UPSOLVE_TESTS
TEST_CASE("the release is a step, and the last step allowed may be used") {
  const Program program = parse("0 0 -> E 1 0\n1 0 -> R").program;
  CHECK(run(program, 2).ending == Ending::released);
  CHECK(run(program, 2).steps == 2);
  CHECK(run(program, 1).ending == Ending::out_of_steps);
}
#endif

// Doubles the tape, at the end that the robot has walked off.
void Simulator::widen_tape() {
  const int size = static_cast<int>(tape_.size());
  tape_.insert(place_ < 0 ? tape_.begin() : tape_.end(), size, 0);
  if (place_ < 0) {
    place_ += size;
    origin_ += size;
  }
}

bool Simulator::move() {
  return run_to(steps_ + 1).ending == Ending::out_of_steps;
}

Outcome Simulator::now() const {
  return {ending_, place_ - origin_, steps_, states_[row_ / marks_.size()],
          marks_[tape_[place_]]};
}

Mark Simulator::mark_at(Post post) const {
  const int place = origin_ + post;
  return 0 <= place && place < std::ssize(tape_) ? marks_[tape_[place]] : blank;
}

Outcome run(const Program& program, Steps limit) {
  return Simulator(program).run_to(limit);
}

}  // namespace upsolve::robot
