#include "core/writer.hpp"

#include <unistd.h>

#include <array>
#include <charconv>

#include "core/files.hpp"

namespace upsolve {
namespace {

constexpr std::size_t piece_size = 1 << 16;

}  // namespace

Writer Writer::to_standard_output() {
  Writer writer;
  writer.descriptor_ = STDOUT_FILENO;
  return writer;
}

void Writer::write(std::string_view text) {
  pending_ += text;
  if (pending_.size() >= piece_size) flush();
}

void Writer::write(std::int64_t number) {
  std::array<char, 20> digits;
  const auto result = std::to_chars(digits.begin(), digits.end(), number);
  write(std::string_view(digits.begin(), result.ptr));
}

void Writer::flush() {
  if (descriptor_ < 0) return;
  write_all(descriptor_, pending_, "the output");
  pending_.clear();
}

}  // namespace upsolve
