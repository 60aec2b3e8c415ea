#include <cstdint>
#include <optional>
#include <vector>

#include "api.hpp"

std::optional<learner::Totals> learner::referee(
    std::int64_t pile, const std::vector<std::int64_t>& takes) {
  Totals totals;
  bool first_to_move = true;
  for (const std::int64_t take : takes) {
    const bool takes_one = take == 1 && pile >= 1;
    const bool takes_half = 2 * take == pile;
    if (!takes_one && !takes_half) return std::nullopt;
    (first_to_move ? totals.first : totals.second) += take;
    pile -= take;
    first_to_move = !first_to_move;
  }
  return totals;
}
