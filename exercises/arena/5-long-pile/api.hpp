#pragma once

#include <cstdint>
#include <string>

namespace learner {

/// For a pile written in binary, the second player's coins if it is even, and
/// the first player's if it is odd.
std::int64_t underdog_coins(const std::string& pile);

}  // namespace learner
