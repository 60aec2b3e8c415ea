#pragma once

#include <vector>

namespace learner {

/// How many decks fit these looks, modulo 10^9 + 7.
int count_decks(const std::vector<int>& order);

}  // namespace learner
