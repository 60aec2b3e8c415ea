#pragma once

#include <stdexcept>

namespace upsolve {

/// Bad usage, input or set-up: something that the user can put right. The
/// message names the place and the cause, and the command exits with 2.
class UserError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace upsolve
