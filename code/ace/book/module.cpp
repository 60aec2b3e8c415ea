// What the module exports: the chapter's exhibits, and `upsolve draw`.

#include <fmt/core.h>

#include "ace/book/pictures.hpp"
#include "ace/contest/format.hpp"
#include "ace/contest/games.hpp"
#include "core/problem.hpp"

void upsolve::book::upsolve_exhibits(Exhibits& exhibits) {
  ace::add_search(exhibits);
  ace::add_proof(exhibits);
  ace::add_game_player(exhibits);
}

void upsolve::book::upsolve_draw(Reader& input, std::string& svg) {
  constexpr int most_drawn_cards = 60;
  read_case_count(input);
  input.begin_case(1);
  const ace::Order order = ace::read_order(input);
  if (std::ssize(order) > most_drawn_cards) {
    input.fail(fmt::format("draw handles at most {} cards, found {}",
                           most_drawn_cards, order.size()));
  }
  const ace::Deck deck = ace::deck_in_one_pass(order);
  svg = standalone_svg(
      {{ace::two_chains(deck, order).picture("Numbered by Ben's looks")},
       fmt::format("The deck {}, turned in the order {}.", ace::written(deck),
                   ace::written(order))},
      fmt::format("The greatest deck, N = {}", order.size()));
}
