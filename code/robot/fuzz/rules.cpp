// A libFuzzer target: whatever the bytes, the parser gives a printable error,
// or a program that runs and that survives being printed and parsed again.

#include <cstdint>
#include <cstdlib>
#include <upsolve/robot.hpp>

#include "core/text.hpp"

namespace upsolve::robot {
namespace {

bool parses_soundly(std::string_view text) {
  const Parsed parsed = parse(text);
  if (parsed.error) {
    return parsed.program.empty() && parsed.error->line >= 1 &&
           visible(parsed.error->cause) == parsed.error->cause;
  }
  const Parsed again = parse(to_text(parsed.program));
  return !again.error && parsed.lines.size() == parsed.program.size() &&
         to_text(again.program) == to_text(parsed.program) &&
         run(again.program, 200) == run(parsed.program, 200);
}

}  // namespace
}  // namespace upsolve::robot

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data,
                                      std::size_t size) {
  if (!upsolve::robot::parses_soundly(
          {reinterpret_cast<const char*>(data), size})) {
    std::abort();
  }
  return 0;
}
