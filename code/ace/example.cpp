// Watches Amy answer Ben's looks. Change the order, and run it again.

#include <iostream>
#include <string>
#include <upsolve/ace.hpp>

namespace ace = upsolve::ace;

int main() {
  const ace::Order order{2, 6, 3, 5, 1, 4};
  const ace::Deck deck = ace::deck_in_one_pass(order);

  ace::View view(order.size(), ace::unseen);
  for (const ace::Position position : order) {
    view[position - 1] = deck[position - 1];
    std::cout << "Look at " << position << ":  ";
    for (const ace::Value value : view) {
      std::cout << (value == ace::unseen ? "?" : std::to_string(value)) << ' ';
    }
    std::cout << " worst case from here: " << ace::worst_case(view) << '\n';
  }
}
