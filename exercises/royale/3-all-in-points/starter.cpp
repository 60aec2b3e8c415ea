// royale/3: Where to go all in
//
// Return the amounts at which you must bet everything, and those at which you
// may.

#include <cstdint>
#include <vector>

#include "api.hpp"

learner::Points learner::all_in_points(std::int64_t limit, std::int64_t goal) {
  // Your code here.
  return {.strict = {}, .optional = {}};
}
