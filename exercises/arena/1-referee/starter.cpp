// arena/1: The referee
//
// Return both totals after these moves, or std::nullopt if a move is illegal.
// Totals is a struct of two numbers, `first` and `second`.

#include <cstdint>
#include <optional>
#include <vector>

#include "api.hpp"

std::optional<learner::Totals> learner::referee(
    std::int64_t pile, const std::vector<std::int64_t>& takes) {
  // Your code here.
  return Totals{0, 0};
}
