#include <cstdint>
#include <string>
#include <vector>

#include "api.hpp"

namespace {

constexpr std::int64_t modulus = 1'000'003;
constexpr int most_gaps = 101;

using Triangle = std::vector<std::vector<std::int64_t>>;

Triangle pascal_triangle() {
  Triangle rows;
  for (int top = 0; top <= most_gaps; ++top) {
    rows.emplace_back(top + 1, 1);
    for (int k = 1; k < top; ++k) {
      rows[top][k] = (rows[top - 1][k - 1] + rows[top - 1][k]) % modulus;
    }
  }
  return rows;
}

std::int64_t choose(int top, int k) {
  static const Triangle triangle = pascal_triangle();
  return k < 0 || k > top ? 0 : triangle[top][k];
}

}  // namespace

int learner::count_insertions(const std::string& word, int copies, int runs) {
  const int letters = static_cast<int>(word.size());
  int old_runs = 1;
  for (int i = 1; i < letters; ++i) {
    if (word[i] != word[i - 1]) ++old_runs;
  }
  std::int64_t total = 0;
  for (int y = 0; old_runs + 2 * y <= runs; ++y) {
    const int x = runs - old_runs - 2 * y;
    const std::int64_t gaps =
        choose(old_runs + 1, x) * choose(letters - old_runs, y) % modulus;
    total = (total + gaps * choose(copies - 1, x + y - 1)) % modulus;
  }
  return static_cast<int>(total);
}
