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

// Entry K counts the ways to make a row of K blocks, each of one kind.
Row count_cuttings(const std::vector<int>& counts, const Row& inverse) {
  Row product(inverse.size());
  product[0] = 1;
  for (const int copies : counts) {
    const Row splits = binomials(copies - 1, inverse);
    Row next(product.size());
    std::int64_t over_factorial = 1;
    for (int j = 1; j < std::ssize(next) && j <= copies; ++j) {
      over_factorial = over_factorial * inverse[j] % modulus;
      const std::int64_t weight = splits[j - 1] * over_factorial % modulus;
      for (int i = 0; i + j < std::ssize(next); ++i) {
        next[i + j] += product[i] * weight;
      }
    }
    for (std::int64_t& sum : next) sum %= modulus;
    product = next;
  }
  std::int64_t factorial = 1;
  for (int blocks = 1; blocks < std::ssize(product); ++blocks) {
    factorial = factorial * blocks % modulus;
    product[blocks] = product[blocks] * factorial % modulus;
  }
  return product;
}

}  // namespace

int learner::same_runs_huge(const std::string& word) {
  std::vector<int> counts(26);
  int runs = 0;
  char previous = 0;
  for (const char letter : word) {
    ++counts[letter - 'a'];
    if (letter != previous) ++runs;
    previous = letter;
  }
  const Row inverse = inverses_up_to(runs);
  std::erase(counts, 0);

  // When its turn comes, entry r counts only the strings with r runs.
  Row ways = count_cuttings(counts, inverse);
  for (int r = 1; r < runs; ++r) {
    const Row spare_cuts =
        binomials(static_cast<int>(word.size()) - r, inverse);
    for (int blocks = r + 1; blocks <= runs; ++blocks) {
      ways[blocks] += (modulus - ways[r]) * spare_cuts[blocks - r];
      ways[blocks] %= modulus;
    }
  }
  return static_cast<int>(ways[runs]);
}
