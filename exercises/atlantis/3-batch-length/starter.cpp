// atlantis/3: The length of a batch
//
// Return the length of the batch that starts today, or 0 if none can. The sea
// is bottomless.
// A Grid is a std::vector<std::vector<std::int64_t>>, indexed [row][column].

#include <cstdint>
#include <vector>

#include "api.hpp"

std::int64_t learner::batch_length(const Grid& heights, std::int64_t rate) {
  // Your code here.
  return 0;
}
