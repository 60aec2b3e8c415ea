#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <queue>
#include <tuple>
#include <utility>
#include <vector>

#include "api.hpp"

namespace {

constexpr std::array<std::pair<int, int>, 4> directions = {
    {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

}  // namespace

std::int64_t learner::days_to_sink_huge(const Grid& heights,
                                        std::int64_t rate) {
  const int rows = static_cast<int>(heights.size());
  const int columns = static_cast<int>(heights[0].size());
  std::vector<std::vector<bool>> reached(rows, std::vector<bool>(columns));
  using Entry = std::tuple<std::int64_t, int, int>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier;
  const auto reach = [&](int r, int c, std::int64_t today) {
    if (r < 0 || r >= rows || c < 0 || c >= columns || reached[r][c]) return;
    reached[r][c] = true;
    const std::int64_t alone = (heights[r][c] + rate - 1) / rate;
    frontier.emplace(alone == 0 ? today : std::max(alone, today + 1), r, c);
  };
  for (int r = 0; r < rows; ++r) {
    reach(r, 0, 0);
    reach(r, columns - 1, 0);
  }
  for (int c = 0; c < columns; ++c) {
    reach(0, c, 0);
    reach(rows - 1, c, 0);
  }

  std::int64_t last = 0;
  while (!frontier.empty()) {
    const auto [day, r, c] = frontier.top();
    frontier.pop();
    last = day;
    for (const auto& [down, right] : directions)
      reach(r + down, c + right, day);
  }
  return last;
}
