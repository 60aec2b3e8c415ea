// Programs to text and back.

#include <algorithm>
#include <charconv>
#include <upsolve/robot.hpp>

#ifdef UPSOLVE_TESTS
#include <doctest/doctest.h>
#endif

namespace upsolve::robot {
namespace {

// Takes the words of one line in turn, and keeps the first fault.
class Words {
 public:
  explicit Words(std::string_view line) : rest_(line) { advance(); }

  bool at_end() const { return word_.empty(); }
  const std::string& fault() const { return fault_; }

  bool take(std::string_view word) {
    if (word_ != word) return false;
    advance();
    return true;
  }

  int take_label(const std::string& what) {
    int label = 0;
    const char* const end = word_.data() + word_.size();
    const auto [stop, error] = std::from_chars(word_.data(), end, label);
    if (error != std::errc() || stop != end || label < -max_label ||
        label > max_label) {
      expected(what + " from -10^6 to 10^6");
    }
    advance();
    return label;
  }

  void expected(const std::string& what) {
    if (fault_.empty()) fault_ = "expected " + what + ", found " + quoted();
  }

 private:
  void advance() {
    constexpr std::string_view spaces = " \t\r";
    rest_.remove_prefix(
        std::min(rest_.find_first_not_of(spaces), rest_.size()));
    word_ = rest_.substr(0, rest_.find_first_of(spaces));
    rest_.remove_prefix(word_.size());
  }

  // The word may come from anywhere, so only printable bytes are repeated.
  std::string quoted() const {
    if (at_end()) return "the end of the line";
    constexpr std::size_t longest = 20;
    std::string text = "\"";
    for (const char byte : word_.substr(0, longest)) {
      text += byte >= ' ' && byte <= '~' ? byte : '?';
    }
    return text + (word_.size() > longest ? "...\"" : "\"");
  }

  std::string_view rest_;
  std::string_view word_;
  std::string fault_;
};

Rule take_rule(Words& words) {
  Rule rule;
  rule.state = words.take_label("a state");
  rule.mark = words.take_label("a mark");
  if (!words.take("->")) words.expected("\"->\"");
  if (!words.take("R")) {
    rule.action = words.take("E") ? Action::east : Action::west;
    if (rule.action == Action::west && !words.take("W")) {
      words.expected("E, W or R");
    }
    rule.next_state = words.take_label("the next state");
    rule.next_mark = words.take_label("the new mark");
  }
  if (!words.at_end()) words.expected("the end of the line");
  return rule;
}

// Why `rule` cannot join those read so far. Empty if it can.
std::string objection_to(const Rule& rule, const Parsed& so_far) {
  for (std::size_t i = 0; i < so_far.program.size(); ++i) {
    const Rule& earlier = so_far.program[i];
    if (earlier.state == rule.state && earlier.mark == rule.mark) {
      return "a second rule for state " + std::to_string(rule.state) +
             " and mark " + std::to_string(rule.mark) +
             "; the first is on line " + std::to_string(so_far.lines[i]);
    }
  }
  if (std::ssize(so_far.program) < max_rules) return "";
  return "expected at most " + std::to_string(max_rules) + " rules";
}

}  // namespace

Parsed parse(std::string_view text) {
  Parsed parsed;
  for (int line = 1; !text.empty(); ++line) {
    const std::size_t length = std::min(text.find('\n'), text.size());
    Words words(text.substr(0, length));
    text.remove_prefix(std::min(length + 1, text.size()));
    if (words.at_end()) continue;

    const Rule rule = take_rule(words);
    const std::string cause =
        words.fault().empty() ? objection_to(rule, parsed) : words.fault();
    if (!cause.empty()) return {.error = ParseError{line, cause}};
    parsed.program.push_back(rule);
    parsed.lines.push_back(line);
  }
  return parsed;
}

#ifdef UPSOLVE_TESTS
TEST_CASE("a doubled rule is reported with both its lines") {
  const auto error = parse("0 0 -> E 1 0\n1 0 -> R\n0 0 -> R\n").error;
  REQUIRE(error);
  CHECK(error->line == 3);
  CHECK(error->cause ==
        "a second rule for state 0 and mark 0; the first is on line 1");
}
#endif

std::string to_text(const Program& program) {
  std::string text;
  for (const Rule& rule : program) {
    if (!text.empty()) text += '\n';
    text += std::to_string(rule.state) + ' ' + std::to_string(rule.mark);
    if (rule.action == Action::release) {
      text += " -> R";
      continue;
    }
    text += rule.action == Action::east ? " -> E " : " -> W ";
    text +=
        std::to_string(rule.next_state) + ' ' + std::to_string(rule.next_mark);
  }
  return text;
}

}  // namespace upsolve::robot
