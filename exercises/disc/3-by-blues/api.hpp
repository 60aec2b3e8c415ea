#pragma once

#include <cstdint>
#include <vector>

namespace learner {

/// For each b from 0 to `turns`, how many games have exactly b blues.
std::vector<std::int64_t> count_by_blues(int turns);

}  // namespace learner
