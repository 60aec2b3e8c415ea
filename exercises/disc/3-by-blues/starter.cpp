// disc/3: Games by their blues
//
// On turn t the bag holds 1 blue disc and t red ones. Return turns + 1 numbers:
// the one at index b counts the games with exactly b blues.

#include <cstdint>
#include <vector>

#include "api.hpp"

std::vector<std::int64_t> learner::count_by_blues(int turns) {
  std::vector<std::int64_t> games(turns + 1, 0);
  // Your code here.
  return games;
}
