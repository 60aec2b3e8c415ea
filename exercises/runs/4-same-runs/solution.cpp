#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "api.hpp"

namespace {

using Row = std::vector<std::int64_t>;

constexpr std::int64_t modulus = 1'000'003;

// The inverses of 1 to `last`, each at its own index.
Row inverses_up_to(int last) {
  Row inverse(last + 1, 1);
  for (int k = 2; k <= last; ++k) {
    inverse[k] = (modulus - modulus / k) * inverse[modulus % k] % modulus;
  }
  return inverse;
}

// C(top, k), for k as far as the inverses go.
Row binomials(int top, const Row& inverse) {
  Row row(inverse.size());
  row[0] = 1;
  for (int k = 1; k < std::ssize(row) && k <= top; ++k) {
    row[k] = row[k - 1] * (top - k + 1) % modulus * inverse[k] % modulus;
  }
  return row;
}

// The table's next row, when `copies` of a new kind join `letters` old ones.
Row insert_kind(const Row& row, int letters, int copies, const Row& inverse) {
  const int most_runs = static_cast<int>(row.size()) - 1;
  const Row splits = binomials(copies - 1, inverse);
  Row next(row.size());
  for (int runs = 0; runs <= std::min(letters, most_runs); ++runs) {
    const Row outer = binomials(runs + 1, inverse);
    const Row inner = binomials(letters - runs, inverse);
    for (int y = 0; runs + 2 * y <= most_runs; ++y) {
      const std::int64_t ways = row[runs] * inner[y] % modulus;
      for (int x = y == 0 ? 1 : 0; runs + x + 2 * y <= most_runs; ++x) {
        std::int64_t& entry = next[runs + x + 2 * y];
        entry =
            (entry + ways * outer[x] % modulus * splits[x + y - 1]) % modulus;
      }
    }
  }
  return next;
}

}  // namespace

int learner::same_runs(const std::string& word) {
  std::array<int, 26> counts{};
  int runs = 0;
  char previous = 0;
  for (const char letter : word) {
    ++counts[letter - 'a'];
    if (letter != previous) ++runs;
    previous = letter;
  }
  const Row inverse = inverses_up_to(runs);
  Row row(runs + 1);
  row[0] = 1;
  int letters = 0;
  for (const int copies : counts) {
    if (copies == 0) continue;
    row = insert_kind(row, letters, copies, inverse);
    letters += copies;
  }
  return static_cast<int>(row[runs]);
}
