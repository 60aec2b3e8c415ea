#pragma once

#include <string>
#include <string_view>
#include <upsolve/runs.hpp>

namespace upsolve::runs {

inline constexpr int alphabet_size = 26;

constexpr bool is_letter(char character) {
  return 'a' <= character && character <= 'z';
}

int count_runs(std::string_view word);

/// The n of the chapter.
/// @pre `counts` is legal
int total_letters(const Counts& counts);

/// All the copies of a, then all those of b, and so on.
std::string sorted_word(const Counts& counts);

/// Checks that the counts are legal, and that `runs` is from 0 to max_runs.
void require_legal(const Counts& counts, int runs = 0);

}  // namespace upsolve::runs
