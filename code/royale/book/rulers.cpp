// Straight lines laid along the graph of the chance: the pictures of the proof.

#include <fmt/core.h>

#include "royale/book/pictures.hpp"

namespace upsolve::royale {
namespace {

using namespace book;

Point on_graph(Money money, Money limit = running_limit,
               Money goal = running_goal) {
  return point(money, chance_at(money, limit, goal));
}

std::vector<Point> graph_between(Money low, Money high,
                                 Money limit = running_limit,
                                 Money goal = running_goal) {
  std::vector<Point> graph;
  for (Money money = low; money <= high; ++money) {
    graph.push_back(on_graph(money, limit, goal));
  }
  return graph;
}

// The line from chance 0 at minus `debt`, through `on_line`, as far as `goal`.
std::vector<Point> line_from(Money debt, Point on_line, Money goal) {
  const double slope = on_line.y / (on_line.x + debt);
  return {point(-debt, 0), point(goal, slope * (goal + debt))};
}

// Axes for the running game, with room for its debts. The floor is below
// chance 0, so that the graph can be seen there.
Plot axes_with_ticks(const std::vector<Money>& amounts) {
  Axis money{.title = "money", .low = -20, .high = running_goal};
  for (const Money amount : amounts) {
    money.ticks.push_back({static_cast<double>(amount), with_commas(amount)});
  }
  const Axis chance{.title = "chance",
                    .low = -0.15,
                    .high = 1.08,
                    .ticks = {{0, "0"}, {1, "1"}}};
  return {money, chance, 260, 220};
}

Panel extended_piece(const AllInPoint& all_in, Money high) {
  const Point start = on_graph(all_in.money);
  const Point ruin = point(-all_in.debt, 0);
  Plot plot = axes_with_ticks({-all_in.debt, all_in.money, running_goal});
  plot.line(graph_between(1, running_goal), Role::plain, "graph");
  plot.line({start, on_graph(high)}, Role::accent, "piece");
  plot.line(line_from(all_in.debt, start, running_goal), Role::muted, "ruler");
  plot.dots({start}, Role::accent);
  plot.dots({ruin}, Role::red);
  plot.label(start, fmt::format("all in at {}", all_in.money), Role::accent,
             {6, 8});
  plot.label(ruin, fmt::format("lose, and owe {}", all_in.debt), Role::red,
             {4, 6});
  return {plot.draw(),
          fmt::format("The piece from {} to {}", all_in.money, high)};
}

Figure extended_pieces() {
  const Points points = all_in_points(running_limit, running_goal);
  return {aligned({extended_piece(points[1], running_goal),
                   extended_piece(points[0], points[1].money)}),
          "Each straight piece of the graph, extended, reaches chance 0 at the "
          "debt of the all-in point where the piece begins."};
}

Panel chord(Money money, Round round) {
  const Money debt = all_in_points(running_limit, running_goal).back().debt;
  const Point won = on_graph(after_win(money, round));
  const Point lost = on_graph(after_loss(money, round));
  const Point mean = won + 1.0 / two_to(round.flips) * (lost - won);
  const Point start = on_graph(money);

  Plot plot = axes_with_ticks(
      {after_loss(money, round), 0, money, after_win(money, round)});
  plot.line(graph_between(-20, running_goal), Role::plain, "graph");
  plot.line(line_from(debt, start, running_goal), Role::muted, "ruler");
  plot.line({lost, won}, Role::blue, "chord");
  plot.dots({start}, Role::plain);
  plot.dots({lost, won}, Role::blue);
  plot.dots({mean}, Role::accent);
  plot.label(mean, fmt::format("worth\n{:.1f}", mean.y), Role::accent, {6, 6});
  plot.label(start, fmt::format("score {:.1f}", start.y), Role::plain,
             {-6, -6});
  return {plot.draw(), fmt::format("With {}, bet {} for {} flips", money,
                                   round.bet, round.flips)};
}

// The game must have three stretches, so that the middle one has a bend at
// each end.
Figure roof(Money limit, Money goal) {
  const Points points = all_in_points(limit, goal);
  const Point low = on_graph(points.at(1).money, limit, goal);
  const Point high = on_graph(points.at(2).money, limit, goal);
  const auto named = [](const std::string& name, double money) {
    return Tick{money, fmt::format("{} = {}", name, money)};
  };
  Plot plot({.title = "money",
             .low = 0,
             .high = goal,
             .ticks = {{1, "1"},
                       named("x", low.x),
                       named("h", high.x),
                       named("V", goal)}},
            {.title = "score",
             .low = 0.965,
             .high = 1.003,
             .ticks = {{0.97, "0.97"}, {1, "1"}}},
            340, 290);
  plot.line(line_from(points[1].debt, low, goal), Role::muted, "ruler");
  plot.line(graph_between(1, goal, limit, goal), Role::plain, "graph");
  plot.line({low, high}, Role::accent, "stretch");
  plot.dots({low, high}, Role::accent);
  return {{plot.draw().picture()},
          "A graph of three straight pieces. The line of the middle piece "
          "touches the graph from x to h, and passes above it on both sides."};
}

}  // namespace

void add_rulers(book::Exhibits& exhibits) {
  exhibits.add_figure("lines", extended_pieces());
  exhibits.add_figure(
      "chords", {aligned({chord(3, {3, 3}), chord(6, {4, 2})}),
                 "The chord of a best round lies along the ruler. The chord of "
                 "a round with a smaller debt passes below it."});
  exhibits.add_figure("roof", roof(255, 14));
}

}  // namespace upsolve::royale
