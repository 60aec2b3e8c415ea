#pragma once

#include <cstdint>
#include <string>

namespace learner {

/// The best chance from `money` dollars, in lowest terms, such as "34/45".
std::string exact_chance(std::int64_t money, std::int64_t limit,
                         std::int64_t goal);

}  // namespace learner
