// Reading a word, and the brute force.

#include "runs/src/letters.hpp"

#include <algorithm>
#include <numeric>

#include "core/require.hpp"

#ifdef UPSOLVE_TESTS
#include <doctest/doctest.h>

#include <stdexcept>
#endif

namespace upsolve::runs {

int total_letters(const Counts& counts) {
  return std::accumulate(counts.begin(), counts.end(), 0);
}

std::string sorted_word(const Counts& counts) {
  std::string word;
  char letter = 'a';
  for (const int copies : counts) word.append(copies, letter++);
  return word;
}

void require_legal(const Counts& counts, int runs) {
  require(!counts.empty() && std::ssize(counts) <= alphabet_size,
          "1 to 26 kinds of letter");
  int room = max_letters;
  for (const int copies : counts) {
    require(copies >= 1, "at least one copy of each kind");
    require(copies <= room, "at most max_letters letters");
    room -= copies;
  }
  require(0 <= runs && runs <= max_runs, "0 <= runs <= max_runs");
}

Census take_census(std::string_view word) {
  require(std::ssize(word) <= max_letters, "at most max_letters letters");
  Census census{.counts = Counts(alphabet_size)};
  while (!word.empty()) {
    const char letter = word.front();
    require(is_letter(letter), "only the letters a to z");
    const auto differs = [letter](char next) { return next != letter; };
    const auto length =
        std::find_if(word.begin(), word.end(), differs) - word.begin();
    census.counts[letter - 'a'] += static_cast<int>(length);
    ++census.runs;
    word.remove_prefix(length);
  }
  std::erase(census.counts, 0);  // An absent letter is not a kind.
  return census;
}

#ifdef UPSOLVE_TESTS
TEST_CASE("a census leaves out the absent letters") {
  const Census census = take_census("bookkeeper");
  CHECK(census.counts == Counts{1, 3, 2, 2, 1, 1});
  CHECK(census.runs == 7);
  CHECK(take_census("").runs == 0);
}

TEST_CASE("a broken precondition is reported") {
  CHECK_THROWS_AS(take_census("aB"), std::invalid_argument);
  CHECK_THROWS_AS(require_legal({}), std::invalid_argument);
  CHECK_THROWS_AS(require_legal({1, 0}), std::invalid_argument);
  CHECK_THROWS_AS(require_legal({max_letters, 1}), std::invalid_argument);
  CHECK_THROWS_AS(require_legal({1}, max_runs + 1), std::invalid_argument);
}
#endif

int count_runs(std::string_view word) {
  int runs = 0;
  for (std::size_t i = 0; i < word.size(); ++i) {
    if (i == 0 || word[i] != word[i - 1]) ++runs;
  }
  return runs;
}

std::vector<std::int64_t> histogram_by_enumeration(const Counts& counts) {
  require_legal(counts);
  std::string word = sorted_word(counts);
  std::vector<std::int64_t> histogram(word.size() + 1);
  do {
    ++histogram[count_runs(word)];
  } while (std::next_permutation(word.begin(), word.end()));
  return histogram;
}

#ifdef UPSOLVE_TESTS
TEST_CASE("enumeration answers the samples") {
  CHECK(histogram_by_enumeration(take_census("aabcd").counts)[4] == 24);
  CHECK(histogram_by_enumeration(take_census("bookkeeper").counts)[7] == 7200);
}
#endif

}  // namespace upsolve::runs
