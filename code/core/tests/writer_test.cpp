#include "core/writer.hpp"

#include <doctest/doctest.h>

#include <limits>

namespace upsolve {
namespace {

template <typename Number>
void check_extremes() {
  using Limits = std::numeric_limits<Number>;
  for (const Number number : {Limits::min(), Number{0}, Limits::max()}) {
    Writer writer;
    writer.write(number);
    CHECK(writer.text() == std::to_string(number));
  }
}

TEST_CASE("the longest numbers are written whole") {
  check_extremes<int>();
  check_extremes<std::int64_t>();
}

TEST_CASE("a writer keeps everything while its buffer grows") {
  Writer writer;
  std::string expected;
  for (int number = 0; number < 50'000; ++number) {
    writer.write(number);
    writer.write(" ");
    expected += std::to_string(number) + " ";
  }
  CHECK((writer.text() == expected));
}

}  // namespace
}  // namespace upsolve
