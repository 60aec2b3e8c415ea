#pragma once

namespace upsolve {

/// Throws std::invalid_argument. It is out of line so that the algorithms
/// themselves compile without exceptions.
[[noreturn]] void report_broken_precondition(const char* precondition);

/// Checks a precondition, which is given in words for the error message.
inline void require(bool holds, const char* precondition) {
  if (!holds) report_broken_precondition(precondition);
}

}  // namespace upsolve
