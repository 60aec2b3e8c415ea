#pragma once

#include <cstdint>
#include <random>
#include <utility>

namespace upsolve {

/// Seeded random numbers that are the same on every machine. The standard
/// fixes its engines, but not its distributions or std::shuffle.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  /// A number from `low` to `high`, both included.
  template <typename Integer = std::int64_t>
  Integer between(std::int64_t low, std::int64_t high) {
    const auto choices = static_cast<std::uint64_t>(high - low) + 1;
    return static_cast<Integer>(low +
                                static_cast<std::int64_t>(engine_() % choices));
  }

  bool one_in(int times) { return between(1, times) == 1; }

  template <typename Items>
  void shuffle(Items& items) {
    for (std::int64_t last = std::ssize(items) - 1; last > 0; --last) {
      std::swap(items[last], items[between(0, last)]);
    }
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace upsolve
