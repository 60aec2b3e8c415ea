#include "core/shrink.hpp"

#include <doctest/doctest.h>

#include <cstdint>

namespace upsolve {
namespace {

TEST_CASE("a number shrinks to the edge of the failing range") {
  const auto simpler = [](std::int64_t n) { return smaller_numbers(n, 1); };
  for (const std::int64_t edge : {1, 2, 12, 1'000'003}) {
    CHECK(shrink(std::int64_t{1} << 60, simpler,
                 [&](std::int64_t n) { return n >= edge; }) == edge);
  }
  CHECK(smaller_numbers(-8) == std::vector{0, -4, -6, -7});
  CHECK(smaller_numbers(5, 5).empty());
}

TEST_CASE("a long string shrinks to the letters that matter") {
  const std::string text =
      std::string(70'000, 'k') + "z" + std::string(50'000, 'c') + "y";
  const auto has_two_late_letters = [](const std::string& candidate) {
    return std::ranges::count_if(candidate, [](char c) { return c > 'w'; }) > 1;
  };
  const auto simpler = [](const std::string& s) { return simpler_strings(s); };
  CHECK(shrink(text, simpler, has_two_late_letters) == "xx");
}

TEST_CASE("a vector keeps its least length") {
  const auto candidates = shorter(std::vector{1, 2, 3, 4, 5}, 4);
  CHECK(candidates.size() == 5);
  for (const std::vector<int>& candidate : candidates) {
    CHECK(candidate.size() == 4);
  }
  CHECK(simpler_vectors(std::vector{1}, 1).empty());
}

TEST_CASE("a grid shrinks in rows, columns and values") {
  using Grid = std::vector<std::vector<int>>;
  Grid grid(30, std::vector<int>(40, 3));
  grid[17][23] = 90;
  const auto has_peak_below_top_row = [](const Grid& candidate) {
    return std::any_of(
        candidate.begin() + 1, candidate.end(),
        [](const auto& row) { return std::ranges::max(row) > 9; });
  };
  CHECK(shrink(grid, simpler_grids<int>, has_peak_below_top_row) ==
        Grid{{0}, {10}});
}

TEST_CASE("a huge input has few candidates, as each is a copy") {
  CHECK(stretches_to_cut(1'000, 1, 1'000'000).size() <= 8);
}

}  // namespace
}  // namespace upsolve
