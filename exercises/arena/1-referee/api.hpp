#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace learner {

/// The coins that each player has taken.
struct Totals {
  std::int64_t first = 0;
  std::int64_t second = 0;
};

/// The totals after these moves, or std::nullopt if one of them is illegal.
std::optional<Totals> referee(std::int64_t pile,
                              const std::vector<std::int64_t>& takes);

}  // namespace learner
