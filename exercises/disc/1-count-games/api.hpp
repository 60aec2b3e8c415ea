#pragma once

#include <cstdint>
#include <string>

namespace learner {

/// How many games show these colours, turn by turn.
std::int64_t count_games(const std::string& colours);

}  // namespace learner
