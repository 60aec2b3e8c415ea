#include "core/require.hpp"

#include <stdexcept>
#include <string>

namespace upsolve {

void report_broken_precondition(const char* precondition) {
  throw std::invalid_argument(std::string("upsolve: broken precondition: ") +
                              precondition);
}

}  // namespace upsolve
