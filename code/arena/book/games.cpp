// Games drawn coin by coin, and the graph of all their moves.

#include "arena/contest/games.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "arena/book/pictures.hpp"
#include "arena/book/sections.hpp"

namespace upsolve::arena {
namespace {

// A row for each of the first `shown` turns, with the coins taken picked out,
// and one for the pile that is left.
Canvas coin_rows(Coins pile, std::vector<Coins> takes, std::size_t shown,
                 double pitch) {
  takes.resize(std::min(shown, takes.size()));
  const Coins yours = first_total(takes);
  const Coins theirs =
      std::accumulate(takes.begin(), takes.end(), Coins{0}) - yours;
  Canvas canvas;
  canvas.text({-4, -26}, fmt::format("You {}", yours),
              {Role::blue, Size::small, Anchor::start, true});
  canvas.text({52, -26}, fmt::format("They {}", theirs),
              {Role::red, Size::small, Anchor::start, true});
  for (std::size_t turn = 0; turn <= takes.size() && pile > 0; ++turn) {
    const Coins take = turn < takes.size() ? takes[turn] : 0;
    const Role taker = turn % 2 == 0 ? Role::blue : Role::red;
    const double y = (pitch + 8) * static_cast<double>(turn);
    canvas.text({-pitch, y}, std::to_string(pile),
                {Role::muted, Size::small, Anchor::end});
    for (Coins coin = 0; coin < pile; ++coin) {
      canvas.circle({pitch * static_cast<double>(coin), y}, pitch / 2 - 1.2,
                    coin < pile - take ? Role::plain : taker);
    }
    pile -= take;
  }
  return canvas;
}

book::Figure sample_games() {
  std::vector<book::Panel> panels;
  std::string alternative;
  for (const Coins pile : {6, 5}) {
    const std::vector<Coins> takes = play(pile, best_take, best_take);
    panels.insert(panels.begin(), {coin_rows(pile, takes, takes.size(), 19),
                                   fmt::format("{} coins", pile)});
    alternative += fmt::format("From {} coins, the turns take", pile);
    for (const Coins take : takes) alternative += fmt::format(" {},", take);
    alternative += fmt::format(" and you get {}. ", first_total(takes));
  }
  return {book::aligned(panels), alternative};
}

// What happens on turn number `turn`, counted from 1.
std::string commentary(const std::vector<Coins>& takes, std::size_t turn) {
  if (turn > takes.size()) {
    return fmt::format("over, and you have {}", first_total(takes));
  }
  const Coins take = takes[turn - 1];
  const auto now = takes.begin() + static_cast<std::ptrdiff_t>(turn) - 1;
  const Coins pile = std::accumulate(now, takes.end(), Coins{0});
  return fmt::format("{} {} {} of {}", turn % 2 == 1 ? "you" : "they",
                     pile % 2 == 1 ? "must take" : "take", take, pile);
}

book::Player two_games(Coins pile) {
  const std::vector<Coins> greedy = play(pile, greedy_take, greedy_take);
  const std::vector<Coins> best = play(pile, best_take, best_take);
  const std::size_t turns = std::max(greedy.size(), best.size());
  book::Storyboard storyboard;
  for (std::size_t turn = 0; turn <= turns; ++turn) {
    // One picture, so that the games stay side by side on a phone.
    Canvas canvas;
    const book::TextStyle title{.anchor = Anchor::start, .bold = true};
    canvas.text({-4, -50}, "Greedy play", title);
    canvas.place(coin_rows(pile, greedy, turn, 13));
    canvas.text({192, -50}, "Best play", title);
    canvas.place(coin_rows(pile, best, turn, 13), {196, 0});
    storyboard.add(
        {{canvas}},
        turn == 0
            ? fmt::format("**The start.** Two piles of {}, and it is "
                          "your turn at both.",
                          pile)
            : fmt::format("**Turn {}.** Greedy play: {}. Best play: {}.", turn,
                          commentary(greedy, turn), commentary(best, turn)));
  }
  return storyboard.player(
      fmt::format("Two games from {} coins, turn by turn. Greedy play gets you "
                  "{}, and best play, which starts with one coin, gets you {}.",
                  pile, first_total(greedy), first_total(best)),
      static_cast<int>(turns));
}

}  // namespace

book::Figure game_graph(Coins largest) {
  constexpr double radius = 11;
  const std::vector<Coins> best = best_totals(largest);
  const auto at = [&](Coins pile) {
    return book::point(38 * (largest - pile), 0);
  };
  const auto role_of = [&](Coins pile, Coins left) {
    return pile - best[left] == best[pile] ? Role::accent : Role::muted;
  };
  Canvas canvas;
  std::string alternative = "The piles in a row, with an arrow for each move.";
  for (Coins pile = largest; pile >= 0; --pile) {
    canvas.circle(at(pile), radius);
    canvas.text(at(pile), std::to_string(pile), {.size = Size::small});
    canvas.text(at(pile) + Point{0, 27}, std::to_string(best[pile]),
                {.role = Role::blue, .bold = true});
    alternative += fmt::format(" Pile {} has value {}.", pile, best[pile]);
    if (pile == 0) continue;
    canvas.arrow(at(pile) + Point{radius, 0}, at(pile - 1) - Point{radius, 0},
                 role_of(pile, pile - 1));
    if (pile % 2 == 1) continue;
    canvas.arrow(at(pile) + Point{4, -radius}, at(pile / 2) - Point{4, radius},
                 role_of(pile, pile / 2), 6 + 5 * static_cast<double>(pile));
  }
  canvas.place_below(
      book::legend({{Swatch::arrow, Role::accent, "a best move"},
                    {Swatch::arrow, Role::muted, "a worse move"}}));
  return {{canvas.picture()}, alternative};
}

void add_games(book::Exhibits& exhibits) {
  const std::vector<Coins> best = best_totals(13);
  for (Coins pile = 0; pile <= 13; ++pile) {
    exhibits.add_value(fmt::format("best-{}", pile), best[pile]);
  }
  exhibits.add_figure("sample-games", sample_games());
  exhibits.add_figure("game-graph", game_graph(10));
  exhibits.add_player("twelve", two_games(12));
}

}  // namespace upsolve::arena
