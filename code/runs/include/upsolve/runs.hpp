/// @file
/// Runs: how many arrangements of some letters have a given number of runs.

#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

/// Chapter 3, Runs. Below, n is the number of letters, L the number of kinds of
/// letter, and R the number of runs asked for. A broken precondition throws
/// std::invalid_argument.
namespace upsolve::runs {

/// A remainder on division by the modulus, with room for sums of products.
using Residue = std::int64_t;

/// The contest's modulus, which is prime.
inline constexpr Residue modulus = 1'000'003;

/// The most letters in a word.
inline constexpr int max_letters = 10'000'000;

/// The most runs that may be asked for.
inline constexpr int max_runs = 2'000;

/// The copies of each kind of letter. They are *legal* if there are 1 to 26
/// kinds, each with at least one copy, and at most max_letters copies in all.
using Counts = std::vector<int>;

/// All that the problem needs to know about a word.
struct Census {
  Counts counts;  ///< For the kinds that occur, in alphabetical order.
  int runs = 0;   ///< How many maximal stretches of equal letters it has.
};

/// Counts the letters and the runs of a word.
/// @pre `word` has at most max_letters letters, all from a to z
/// @complexity O(n)
Census take_census(std::string_view word);

/// For each number of runs from 0 to n, exactly how many arrangements have it.
/// @pre `counts` is legal
/// @complexity O(n) for each arrangement; for short words only
std::vector<std::int64_t> histogram_by_enumeration(const Counts& counts);

/// The arrangements with exactly `runs` runs, by inserting one kind at a time.
/// @pre `counts` is legal, 0 <= runs <= max_runs
/// @complexity O(L R^3)
Residue arrangements_by_insertion(const Counts& counts, int runs);

/// The arrangements with exactly `runs` runs, by inclusion-exclusion.
/// @pre `counts` is legal, 0 <= runs <= max_runs
/// @complexity O(L R^2)
Residue arrangements_by_cutting(const Counts& counts, int runs);

}  // namespace upsolve::runs
