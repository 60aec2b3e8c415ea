#include <algorithm>
#include <cstdint>
#include <string>

#include "api.hpp"

namespace {

// Half of the pile, rounded down, plus one.
std::string key_of(const std::string& pile) {
  std::string key = pile.substr(0, pile.size() - 1);
  for (auto digit = key.rbegin(); digit != key.rend(); ++digit) {
    if (*digit == '0') {
      *digit = '1';
      return key;
    }
    *digit = '0';
  }
  return "1" + key;
}

}  // namespace

std::int64_t learner::underdog_coins(const std::string& pile) {
  const std::string key = key_of(pile);
  std::int64_t coins = std::ssize(key) + std::ranges::count(key, '1') - 2;
  if (key.starts_with("11")) --coins;
  if (pile.back() == '1') ++coins;
  return coins;
}
