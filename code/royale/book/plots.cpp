// One round as a tree, and the plots of the chance against the money.

#include <fmt/core.h>

#include <set>

#include "royale/book/pictures.hpp"

namespace upsolve::royale {
namespace {

using namespace book;

std::string dollars(Money money) {
  return money < 0 ? "−$" + with_commas(-money) : "$" + with_commas(money);
}

Figure round_tree(Money money, Round round) {
  Graph tree{.style = {.node_gap = 44, .rank_gap = 40, .straight = true}};
  int flip = tree.add_node({"bet " + dollars(round.bet)});
  for (int flips = 1; flips <= round.flips; ++flips) {
    const auto leaf = [&](Money end, Role role) {
      return Node{dollars(end), role, Shape::box,
                  fmt::format("chance 1/{}", two_to(flips))};
    };
    const int won = tree.add_node(leaf(after_win(money, round), Role::blue));
    const int lost =
        tree.add_node(flips == round.flips
                          ? leaf(after_loss(money, round), Role::red)
                          : Node{"bet " + dollars(round.bet * two_to(flips))});
    tree.add_edge({flip, won, Role::blue, "win"});
    tree.add_edge({flip, lost, Role::red, "lose"});
    flip = lost;
  }
  return {{tree.draw().picture()},
          "A round of three flips. Each win ends it with the same money, and "
          "three losses end it in debt."};
}

Point on_curve(Money money) {
  return point(money, chance_at(money, running_limit, running_goal));
}

Plot with_curve(Axis money_axis, Axis chance_axis) {
  money_axis.title = "money";
  chance_axis.title = "chance";
  Plot plot(money_axis, chance_axis, 270, 220);
  std::vector<Point> curve;
  for (Money money = 1; money <= running_goal; ++money) {
    curve.push_back(on_curve(money));
  }
  plot.dots(curve, Role::plain);
  return plot;
}

Plot with_debts() {
  return with_curve(
      {.low = -20,
       .high = running_goal,
       .ticks = {{-18, "−18"},
                 {-14, "−14"},
                 {-6, "−6"},
                 {0, "0"},
                 {3, "3"},
                 {12, "12"}}},
      {.low = 0, .high = 1.1, .ticks = {{0, "0"}, {0.5, "0.5"}, {1, "1"}}});
}

Canvas with_lines(Plot plot) {
  Role role = Role::red;
  for (const AllInPoint& all_in : all_in_points(running_limit, running_goal)) {
    const double slope =
        on_curve(all_in.money).y / (all_in.money + all_in.debt);
    plot.line({point(-all_in.debt, 0),
               point(running_goal, slope * (running_goal + all_in.debt))},
              role,
              fmt::format("from {}, with debt {}", all_in.money, all_in.debt));
    plot.dots({on_curve(all_in.money)}, Role::accent);
    role = Role::blue;
  }
  return plot.draw();
}

Figure extended_lines() {
  const Plot close_up =
      with_curve({.low = 0, .high = 7}, {.low = 0.55, .high = 0.9});
  return {{with_lines(with_debts()).picture("Both lines"),
           with_lines(close_up).picture("Close-up")},
          "Each straight piece of the graph, extended, reaches chance 0 at the "
          "debt of the all-in point where the piece begins."};
}

Picture chord(Money money, Round round) {
  Plot plot = with_debts();
  const Money debt = all_in_points(running_limit, running_goal).back().debt;
  const Point won = on_curve(after_win(money, round));
  const Point lost = on_curve(after_loss(money, round));
  const Point mean = won + 1.0 / two_to(round.flips) * (lost - won);
  plot.line({point(-debt, 0), on_curve(running_goal)}, Role::muted);
  plot.line({lost, won}, Role::blue);
  plot.dots({lost, won}, Role::blue);
  plot.dots({mean}, Role::accent);
  plot.label(mean, fmt::format("worth {:.3f}", mean.y), Role::accent, {4, 50});
  plot.label(on_curve(money), fmt::format("chance {:.3f}", on_curve(money).y),
             Role::plain, {-30, -34});
  return plot.draw().picture(fmt::format("With {}, bet {} for {} flips", money,
                                         round.bet, round.flips));
}

// On linear axes, the all-in points of a large game crowd into one corner.
Plot empty_chance_plot(Money limit, Money goal) {
  const bool is_large = goal > 100;
  const bool is_long_shot = chance_at(1, limit, goal) < 0.01;
  return {{.title = "money",
           .logarithmic = is_large,
           .low = is_large ? 1 : 0,
           .high = static_cast<double>(goal)},
          {.title = "chance",
           .logarithmic = is_long_shot,
           .low = is_long_shot ? 1.0 / goal : 0,
           .high = 1}};
}

}  // namespace

double chance_at(Money money, Money limit, Money goal) {
  if (money <= 0) return 0;
  return money >= goal ? 1 : answer_by_product({money, limit, goal}).chance;
}

book::Plot chance_plot(Money limit, Money goal) {
  std::vector<Point> strict;
  std::vector<Point> optional;
  std::set<Money> amounts{goal};
  for (const AllInPoint& all_in : all_in_points(limit, goal)) {
    amounts.insert(all_in.money);
    (all_in.strict ? strict : optional)
        .push_back(point(all_in.money, chance_at(all_in.money, limit, goal)));
  }

  // A logarithmic axis bends straight lines, so their corners are not enough.
  for (Money money = 1; money < goal; money += money / 4 + 1) {
    amounts.insert(money);
  }
  std::vector<Point> share;
  std::vector<Point> curve;
  for (const Money money : amounts) {
    share.push_back(point(money, static_cast<double>(money) / goal));
    curve.push_back(point(money, chance_at(money, limit, goal)));
  }

  Plot plot = empty_chance_plot(limit, goal);
  plot.line(share, Role::muted, "A / V");
  plot.line(curve, Role::blue, "best chance");
  plot.dots(strict, Role::accent, "must go all in");
  if (!optional.empty()) plot.dots(optional, Role::good, "may go all in");
  return plot;
}

void add_plots(book::Exhibits& exhibits) {
  exhibits.add_figure("round", round_tree(5, {2, 3}));
  exhibits.add_figure(
      "chances",
      {{chance_plot(running_limit, running_goal).draw().picture()},
       "The best chance is above A / V. It is two straight pieces, which begin "
       "at 1 and at 3."});
  exhibits.add_figure("lines", extended_lines());
  exhibits.add_figure(
      "chords", {{chord(3, {3, 3}), chord(6, {4, 2})},
                 "The chord of a best round lies along the line. The chord of "
                 "a round with a smaller debt passes below it."});
}

}  // namespace upsolve::royale
