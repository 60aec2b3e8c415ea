// What the module exports: the chapter's exhibits, and `upsolve draw`.

#include <fmt/core.h>

#include "core/problem.hpp"
#include "disc/book/sections.hpp"
#include "disc/contest/format.hpp"
#include "disc/src/table.hpp"

void upsolve::book::upsolve_exhibits(Exhibits& exhibits) {
  disc::add_trees(exhibits);
  disc::add_tables(exhibits);
  disc::add_leads(exhibits);
  disc::add_seatings(exhibits);
  disc::add_prizes(exhibits);
}

void upsolve::book::upsolve_draw(Reader& input, std::string& svg) {
  read_case_count(input);
  input.begin_case(1);
  const int turns = disc::read_turns(input);
  if (turns > disc::max_small_turns) {
    input.fail(fmt::format("draw handles at most {} turns, found {}",
                           disc::max_small_turns, turns));
  }
  svg = standalone_svg(
      disc::merged_tree(turns),
      fmt::format("n = {}: the player wins {} of {} games, so the prize is {}",
                  turns, with_commas(disc::winning_games(turns)),
                  with_commas(disc::all_games(turns)),
                  with_commas(disc::prize_by_table(turns))));
}
