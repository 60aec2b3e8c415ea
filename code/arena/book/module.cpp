// What the module exports: the chapter's exhibits, and `upsolve draw`.

#include <fmt/core.h>

#include "arena/book/pictures.hpp"
#include "arena/book/sections.hpp"
#include "arena/contest/format.hpp"
#include "core/problem.hpp"

namespace upsolve::arena {
namespace {

constexpr Coins largest_drawn_graph = 40;

book::Figure figure_of(Coins pile) {
  if (pile <= largest_drawn_graph) {
    book::Figure figure = game_graph(pile);
    figure.pictures[0].label = "Each pile, with its value below it";
    return figure;
  }
  book::Figure figure = key_ladder(pile - pile % 2);
  if (pile % 2 == 1) {
    figure.pictures[0].label =
        "After the first coin; \"they\" are the first player";
  }
  return figure;
}

}  // namespace
}  // namespace upsolve::arena

void upsolve::book::upsolve_exhibits(Exhibits& exhibits) {
  arena::add_games(exhibits);
  arena::add_guesses(exhibits);
  arena::add_proofs(exhibits);
  arena::add_digits(exhibits);
}

void upsolve::book::upsolve_draw(Reader& input, std::string& svg) {
  read_case_count(input);
  input.begin_case(1);
  const arena::Coins pile = arena::read_pile(input);
  svg =
      standalone_svg(arena::figure_of(pile),
                     fmt::format("From a pile of {}, the first player gets {}",
                                 with_commas(pile),
                                 with_commas(arena::coins_by_formula(pile))));
}
