// What the checkers of this chapter share. Each exercise declares a Rule of its
// own, so the helpers are templates.

#pragma once

#include <string>
#include <vector>

#include "judge/checker.hpp"
#include "robot/contest/format.hpp"
#include "robot/contest/machines.hpp"
#include "robot/src/simulator.hpp"

namespace upsolve::robot {

template <typename Written>
std::vector<Written> written(const Program& program) {
  std::vector<Written> rules;
  for (const Rule& rule : program) {
    const char move = rule.action == Action::east ? 'E' : 'W';
    rules.push_back({rule.state, rule.mark,
                     rule.action == Action::release ? 'R' : move,
                     rule.next_state, rule.next_mark});
  }
  return rules;
}

/// One of the chapter's generators, as an oracle or a mistake.
template <typename Written>
auto writer(Program (*program_for)(Post)) {
  return [program_for](Post n) { return written<Written>(program_for(n)); };
}

/// In the contest's notation, for the parser to check.
template <typename Written>
std::string text_of(const std::vector<Written>& rules) {
  std::string text;
  for (const auto& [state, mark, action, next_state, next_mark] : rules) {
    if (!text.empty()) text += '\n';
    text += std::to_string(state) + ' ' + std::to_string(mark) + " -> ";
    text += action > ' ' && action <= '~' ? action : '?';
    if (action == 'R') continue;
    text += ' ' + std::to_string(next_state) + ' ' + std::to_string(next_mark);
  }
  return text;
}

inline std::string in_words(const ParseError& error) {
  return "line " + std::to_string(error.line) + " of the rules: " + error.cause;
}

inline judge::Complaint complaint_if(const std::string& fault) {
  if (fault.empty()) return {};
  return fault;
}

/// A validator for programs that must reach post n within `limit` steps.
template <typename Written>
auto delivers_within(Steps limit) {
  using Rules = std::vector<Written>;
  return [limit](const Rules& rules, const Rules& /*right*/, Post n) {
    const Parsed parsed = parse(text_of(rules));
    return complaint_if(parsed.error ? in_words(*parsed.error)
                                     : fault_in(parsed.program, n, limit));
  };
}

/// What a program does. Its rules would give the model's answer away.
template <typename Written>
std::string summary(const std::vector<Written>& rules) {
  const Parsed parsed = parse(text_of(rules));
  if (parsed.error) return "rules that cannot be run";
  return "a program that " + describe(run(parsed.program, contest_steps));
}

inline bool is_distance(Post n) {
  return 0 <= n && n <= max_distance;
}

/// Distances beside the powers of small bases, the last few, and random ones.
inline std::vector<Post> far_distances() {
  std::vector<Post> distances;
  for (const int base : {2, 3, 6}) {
    for (int power = base; power < max_distance; power *= base) {
      if (power < 64) continue;
      for (Post n = power - 2; n <= power + 1; ++n) distances.push_back(n);
    }
  }
  for (Post n = max_distance - 7; n <= max_distance; ++n)
    distances.push_back(n);
  Random random(5);
  for (int i = 0; i < 100; ++i) {
    distances.push_back(random.between<Post>(65, max_distance));
  }
  return distances;
}

}  // namespace upsolve::robot
