#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace upsolve {

/// Collects contest output, and passes it on in large pieces.
class Writer {
 public:
  /// Keeps everything, for text().
  Writer() = default;
  static Writer to_standard_output();

  void write(std::string_view text);
  void write(std::int64_t number);

  /// Must end the writing: output that is never flushed is dropped.
  /// @throws UserError if the write fails
  void flush();

  const std::string& text() const { return pending_; }

 private:
  int descriptor_ = -1;
  std::string pending_;
};

}  // namespace upsolve
