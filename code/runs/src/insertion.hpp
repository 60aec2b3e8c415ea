#pragma once

#include <upsolve/runs.hpp>
#include <vector>

#include "runs/src/modular.hpp"

namespace upsolve::runs {

/// For each r up to `most_runs`, the ways to get r runs by inserting `copies`
/// of a new kind into a string that has these `letters` and `runs`.
/// @pre runs <= letters, runs <= most_runs <= max_runs, copies >= 1
Row ways_to_insert(int letters, int runs, int copies, int most_runs);

/// Row c, column r: the arrangements of the first c kinds that have r runs.
/// @pre `counts` is legal, 0 <= most_runs <= max_runs
std::vector<Row> insertion_table(const Counts& counts, int most_runs);

}  // namespace upsolve::runs
