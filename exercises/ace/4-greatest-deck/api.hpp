#pragma once

#include <vector>

namespace learner {

/// The greatest deck that fits these looks, whose positions count from 1.
std::vector<int> greatest_deck(const std::vector<int>& order);

}  // namespace learner
