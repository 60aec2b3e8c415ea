#include <cstdint>
#include <map>

#include "api.hpp"

namespace {

constexpr std::int64_t modulus = 1'000'000'007;

// 1 + 2 + ... + n. Reducing n first keeps the product within 64 bits.
std::int64_t triangle(std::int64_t n) {
  n %= modulus;
  return n * (n + 1) / 2 % modulus;
}

std::int64_t total(std::int64_t games,
                   std::map<std::int64_t, std::int64_t>& known) {
  if (games <= 1) return games;
  if (known.contains(games)) return known[games];
  const std::int64_t after_odd_games = total((games - 1) / 2, known);
  const std::int64_t after_even_games = total((games - 2) / 2, known);
  // The pile of 4 is worth one coin more than the pattern says.
  return known[games] =
             (triangle(games) + after_odd_games + after_even_games + 1) %
             modulus;
}

}  // namespace

std::int64_t learner::tournament_coins(std::int64_t games) {
  std::map<std::int64_t, std::int64_t> known;
  return total(games, known);
}
