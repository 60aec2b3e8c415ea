#include "runs/src/modular.hpp"

#ifdef UPSOLVE_TESTS
#include <doctest/doctest.h>

#include <bit>
#endif

namespace upsolve::runs {

Row binomials(int top, int last) {
  Row row(last + 1);  // The entries past `top` stay 0.
  row[0] = 1;
  for (int k = 1; k <= last && k <= top; ++k) {
    row[k] = times(times(row[k - 1], top - k + 1), inverse[k]);
  }
  return row;
}

#ifdef UPSOLVE_TESTS
TEST_CASE("Lemma 3.4: each number times its inverse is 1") {
  for (int k = 1; k <= max_runs; ++k) {
    CAPTURE(k);
    CHECK(times(k, inverse[k]) == 1);
  }
}

TEST_CASE("the modulus is prime") {
  for (Residue k = 2; k * k <= modulus; ++k) CHECK(modulus % k != 0);
}

TEST_CASE("binomials count subsets") {
  for (int top = 0; top <= 10; ++top) {
    Row subsets(13);
    for (unsigned set = 0; set < 1U << top; ++set) {
      ++subsets[std::popcount(set)];
    }
    CHECK(binomials(top, 12) == subsets);
  }
}
#endif

}  // namespace upsolve::runs
