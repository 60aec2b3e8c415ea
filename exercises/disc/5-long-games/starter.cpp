// disc/5: Long games
//
// Return the prize for up to 300 turns, in decimal digits, such as "2269".
// You may include <boost/multiprecision/cpp_int.hpp>.

#include <string>

#include "api.hpp"

std::string learner::long_prize(int turns) {
  // Your code here.
  return "0";
}
