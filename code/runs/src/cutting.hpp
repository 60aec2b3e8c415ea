#pragma once

#include <upsolve/runs.hpp>

#include "runs/src/modular.hpp"

namespace upsolve::runs {

/// Entry K is the number of cuttings into K blocks, of all the arrangements.
/// @pre `counts` is legal, 0 <= most_blocks <= max_runs
Row count_cuttings(const Counts& counts, int most_blocks);

}  // namespace upsolve::runs
