#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <limits>
#include <queue>
#include <tuple>
#include <utility>
#include <vector>

#include "api.hpp"

namespace {

using Height = std::int64_t;
using learner::Grid;

constexpr std::array<std::pair<int, int>, 4> directions = {
    {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

constexpr Height sea = 0;
constexpr Height unreached = std::numeric_limits<Height>::max();

// For each cell, the lowest water level among its neighbours. That is the level
// of the one from which the rising sea first reaches it.
Grid lowest_neighbours(const Grid& heights) {
  const int rows = static_cast<int>(heights.size());
  const int columns = static_cast<int>(heights[0].size());
  Grid lowest(rows, std::vector<Height>(columns, unreached));
  using Entry = std::tuple<Height, int, int>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier;
  const auto reach = [&](int r, int c, Height level) {
    if (r < 0 || r >= rows || c < 0 || c >= columns) return;
    if (lowest[r][c] != unreached) return;
    lowest[r][c] = level;
    frontier.emplace(std::max(heights[r][c], level), r, c);
  };
  for (int r = 0; r < rows; ++r) {
    reach(r, 0, sea);
    reach(r, columns - 1, sea);
  }
  for (int c = 0; c < columns; ++c) {
    reach(0, c, sea);
    reach(rows - 1, c, sea);
  }
  while (!frontier.empty()) {
    const auto [level, r, c] = frontier.top();
    frontier.pop();
    for (const auto& [down, right] : directions) {
      reach(r + down, c + right, level);
    }
  }
  return lowest;
}

Height highest(const Grid& heights) {
  Height top = 0;
  for (const auto& row : heights) top = std::max(top, std::ranges::max(row));
  return top;
}

}  // namespace

std::int64_t learner::simulate(const Grid& heights, std::int64_t rate) {
  Grid island = heights;
  std::int64_t days = 0;
  for (; highest(island) > 0; ++days) {
    const Grid lowest = lowest_neighbours(island);
    for (std::size_t r = 0; r < island.size(); ++r) {
      for (std::size_t c = 0; c < island[r].size(); ++c) {
        island[r][c] -=
            std::clamp<Height>(island[r][c] - lowest[r][c], 0, rate);
      }
    }
  }
  return days;
}
