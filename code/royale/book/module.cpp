// What the module exports: the chapter's exhibits, and `upsolve draw`.

#include <fmt/core.h>

#include "core/problem.hpp"
#include "royale/book/pictures.hpp"
#include "royale/contest/format.hpp"

void upsolve::book::upsolve_exhibits(Exhibits& exhibits) {
  royale::add_plots(exhibits);
  royale::add_crowd(exhibits);
  royale::add_rulers(exhibits);
  royale::add_candidates(exhibits);
  royale::add_numbers(exhibits);
}

void upsolve::book::upsolve_draw(Reader& input, std::string& svg) {
  read_case_count(input);
  input.begin_case(1);
  const royale::Game game = royale::read_game(input);
  const royale::Answer answer = royale::answer_by_product(game);

  Plot plot = royale::chance_plot(game.limit, game.goal);
  plot.dots({point(game.money, answer.chance)}, Role::red, "the start");
  const Figure figure{
      {plot.draw().picture(fmt::format("Chance {:.6g}, largest best bet {}",
                                       answer.chance,
                                       with_commas(answer.bet)))},
      "The best chance against the money, with the all-in points."};
  svg = standalone_svg(
      figure, fmt::format("A = {}, M = {}, V = {}", with_commas(game.money),
                          with_commas(game.limit), with_commas(game.goal)));
}
