#pragma once

#include <cstdint>
#include <upsolve/atlantis.hpp>

namespace upsolve::atlantis {

/// The answer, and the work that it took.
struct Tally {
  Days days = 0;
  std::int64_t single_steps = 0;
  std::int64_t batches = 0;
};

/// Lowers each dry cell by `loss`.
void lower_dry_land(Map& map, Height loss);

/// Sinks an island by single steps and batches.
/// @pre as for days_by_batches()
Tally sink(Map map, Height rate);

}  // namespace upsolve::atlantis
