// ace/3: What may Amy show?
//
// Return the values that Amy may show, in increasing order. In `view`, an
// unseen card is 0. Positions count from 1, so Ben is turning view[position -
// 1].

#include <vector>

#include "api.hpp"

std::vector<int> learner::allowed_values(const std::vector<int>& view,
                                         int position) {
  // Your code here.
  return {};
}
