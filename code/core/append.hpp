#pragma once

#include <utility>
#include <vector>

namespace upsolve {

/// Moves the items of `more` to the end of `items`.
template <typename Item>
void append(std::vector<Item>& items, std::vector<Item> more) {
  for (Item& item : more) {
    items.push_back(std::move(item));
  }
}

}  // namespace upsolve
