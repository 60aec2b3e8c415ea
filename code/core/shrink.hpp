#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "core/append.hpp"

// Making a failing input smaller. Each helper lists values that are strictly
// simpler than the one given, boldest first, and fewer of them for large ones.

namespace upsolve {

/// Replaces `input` by the first of `simpler(input)` that `fails`, again and
/// again until none does.
template <typename Input, typename Simpler, typename Fails>
Input shrink(Input input, const Simpler& simpler, const Fails& fails) {
  while (true) {
    std::vector<Input> candidates = simpler(input);
    const auto failing =
        std::find_if(candidates.begin(), candidates.end(), fails);
    if (failing == candidates.end()) return input;
    input = std::move(*failing);
  }
}

/// `goal`, then the numbers a half, a quarter, ... of the way from `value` to
/// it.
template <typename Integer>
std::vector<Integer> smaller_numbers(Integer value,
                                     std::type_identity_t<Integer> goal = 0) {
  std::vector<Integer> numbers;
  for (Integer step = value - goal; step != 0; step /= 2) {
    numbers.push_back(value - step);
  }
  return numbers;
}

/// The items of a sequence from `first` up to, but not including, `last`.
struct Stretch {
  std::ptrdiff_t first = 0;
  std::ptrdiff_t last = 0;
};

/// The halves, quarters, ... of a sequence whose removal leaves `least` items
/// or more. Each candidate will be a copy of `weight` numbers, so it stops
/// sooner if that is many.
inline std::vector<Stretch> stretches_to_cut(std::ptrdiff_t size,
                                             std::ptrdiff_t least,
                                             std::ptrdiff_t weight) {
  const std::ptrdiff_t enough = std::max<std::ptrdiff_t>(
      4, 1'000'000 / std::max<std::ptrdiff_t>(weight, 1));
  std::vector<Stretch> stretches;
  for (std::ptrdiff_t length = std::min(size - least, (size + 1) / 2);
       length > 0 && std::ssize(stretches) < enough; length /= 2) {
    for (std::ptrdiff_t first = 0; first < size; first += length) {
      stretches.push_back({first, std::min(first + length, size)});
      if (std::ssize(stretches) == 2 * enough) break;
    }
  }
  return stretches;
}

template <typename Sequence>
Sequence without(Sequence items, Stretch cut) {
  items.erase(items.begin() + cut.first, items.begin() + cut.last);
  return items;
}

/// A string or a vector with a stretch cut out, and at least `least` items.
template <typename Sequence>
std::vector<Sequence> shorter(const Sequence& items, int least = 1) {
  std::vector<Sequence> sequences;
  const std::ptrdiff_t size = std::ssize(items);
  for (const Stretch cut : stretches_to_cut(size, least, size)) {
    sequences.push_back(without(items, cut));
  }
  return sequences;
}

/// A string or a vector with one item replaced by one of `simpler(item)`. A
/// long one gives nothing, as it should first be made shorter.
template <typename Sequence, typename Simpler>
std::vector<Sequence> with_simpler_item(const Sequence& items,
                                        const Simpler& simpler) {
  std::vector<Sequence> sequences;
  if (items.size() > 100) return sequences;
  for (std::size_t place = 0; place < items.size(); ++place) {
    for (auto& item : simpler(items[place])) {
      sequences.push_back(items);
      sequences.back()[place] = std::move(item);
    }
  }
  return sequences;
}

/// Shorter strings, then those with one letter nearer to `first_letter`.
inline std::vector<std::string> simpler_strings(const std::string& text,
                                                char first_letter = 'a') {
  std::vector<std::string> strings = shorter(text);
  append(strings, with_simpler_item(text, [&](char letter) {
           return smaller_numbers(letter, first_letter);
         }));
  return strings;
}

/// Shorter vectors, then those with one number nearer to `goal`.
template <typename Integer>
std::vector<std::vector<Integer>> simpler_vectors(
    const std::vector<Integer>& numbers,
    std::type_identity_t<Integer> goal = 0) {
  std::vector<std::vector<Integer>> vectors = shorter(numbers);
  append(vectors, with_simpler_item(numbers, [&](Integer number) {
           return smaller_numbers(number, goal);
         }));
  return vectors;
}

/// Grids with fewer rows, with fewer columns, and with one number nearer to 0.
/// @pre `grid` is a rectangle with at least one cell
template <typename Integer>
std::vector<std::vector<std::vector<Integer>>> simpler_grids(
    const std::vector<std::vector<Integer>>& grid) {
  using Row = std::vector<Integer>;
  const std::ptrdiff_t rows = std::ssize(grid);
  const std::ptrdiff_t columns = std::ssize(grid.front());
  const std::ptrdiff_t cells = rows * columns;

  std::vector<std::vector<Row>> grids;
  for (const Stretch cut : stretches_to_cut(rows, 1, cells)) {
    grids.push_back(without(grid, cut));
  }
  for (const Stretch cut : stretches_to_cut(columns, 1, cells)) {
    std::vector<Row>& narrower = grids.emplace_back();
    for (const Row& row : grid) {
      narrower.push_back(without(row, cut));
    }
  }
  if (cells > 100) return grids;
  append(grids, with_simpler_item(grid, [](const Row& row) {
           return with_simpler_item(
               row, [](Integer number) { return smaller_numbers(number); });
         }));
  return grids;
}

}  // namespace upsolve
