// royale/5: The exact chance
//
// Return the best chance as a fraction in lowest terms, such as "34/45".
// You may include <boost/multiprecision/cpp_int.hpp>.

#include <cstdint>
#include <string>

#include "api.hpp"

std::string learner::exact_chance(std::int64_t money, std::int64_t limit,
                                  std::int64_t goal) {
  // Your code here.
  return "0/1";
}
