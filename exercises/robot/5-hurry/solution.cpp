#include <algorithm>
#include <vector>

#include "api.hpp"

namespace {

using learner::Rule;

// Marks 1 to 5 are digits, and the tickets follow first_ticket.
constexpr int blank = 0;
constexpr int trail = 7;
constexpr int flag = 8;
constexpr int stop = 9;
constexpr int first_ticket = 10;

// State d, from 1 to 6, carries the digit d. States 6 to 9 are the walkers.
constexpr int seek = 0;
constexpr int last_walker = 9;

std::vector<Rule> engine() {
  std::vector<Rule> rules = {{seek, trail, 'W', seek, trail},
                             {seek, flag, 'W', seek, flag},
                             {last_walker, blank, 'W', seek, flag}};
  for (int d = 1; d <= 6; ++d) {
    if (d < 6) rules.push_back({seek, d, 'E', d, trail});
    rules.push_back({d, trail, 'E', d, trail});
    rules.push_back({d, flag, 'E', 6, d > 1 ? d - 1 : flag});
  }
  for (int walker = 6; walker < last_walker; ++walker) {
    rules.push_back({walker, blank, 'E', walker + 1, trail});
  }
  return rules;
}

}  // namespace

std::vector<Rule> learner::hurry(int n) {
  std::vector<Rule> rules = engine();
  const int closer = last_walker + 1 - std::max(n % 4, 1);
  rules.push_back({closer, trail, 'E', closer, stop});
  rules.push_back({closer, flag, 'E', closer, n % 4 > 0 ? stop : trail});
  rules.push_back({seek, stop, 'R'});

  // Each rule for post 0 leaves the mark that stands for the strides left.
  Rule at_home{seek, blank, 'E', closer};
  int left = n / 4;
  for (int ticket = first_ticket; left >= 6; ++ticket) {
    at_home.next_mark = ticket;
    rules.push_back(at_home);
    at_home = {seek, ticket, 'E', (left - 1) % 6 + 1};
    left = (left - 1) / 6;
  }
  at_home.next_mark = left > 0 ? left : trail;
  rules.push_back(at_home);
  return rules;
}
