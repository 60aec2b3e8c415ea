// The exhibits for the relay.

#include <fmt/core.h>

#include "robot/book/pictures.hpp"
#include "robot/book/sections.hpp"
#include "robot/src/counter.hpp"
#include "robot/src/relay.hpp"

namespace upsolve::robot {
namespace {

std::string relay_state(State state) {
  if (state == relay::seek) return "seek";
  if (state <= relay::carrier(relay::base)) return fmt::format("C{}", state);
  return fmt::format("W{}", state - relay::walker(1) + 1);
}

book::GridCell relay_mark(Mark mark) {
  if (mark == blank) return {};
  if (mark == relay::trail) return {"x", Role::muted};
  if (mark == relay::flag) return {"F", Role::accent};
  if (mark == relay::stop) return {"S", Role::plain};
  if (mark < relay::base) return {std::to_string(mark), Role::blue};
  return {fmt::format("T{}", mark - relay::ticket(0)), Role::plain};
}

book::Table bit_changes() {
  constexpr int start = max_distance + 1;
  book::Table table{{"Bit worth", "Times moved", "Times changed"}};
  for (int bit = 0; bit < counter::width_of(start); bit += bit < 3 ? 1 : 3) {
    int changes = 0;
    for (int value = start; value > 0; --value) {
      changes += ((value ^ (value - 1)) >> bit) % 2;
    }
    table.rows.push_back({book::with_commas(1 << bit), book::with_commas(start),
                          book::with_commas(changes)});
  }
  return table;
}

// The row each time that a flag is planted on a blank. Only post 0 and the ends
// of strides get a column, since the rest hold nothing but trail.
book::Figure relay_rows(int strides) {
  std::vector<Post> posts = {0};
  for (int i = 0; i <= strides; ++i) posts.push_back(1 + relay::stride * i);
  book::Grid grid(strides + 1, strides + 2, {22, 20, 1, Size::small});
  Simulator simulator(relay_program(posts.back()));
  std::vector<std::string> counts;
  for (int row = 0; row <= strides; ++row) {
    while (simulator.mark_at(posts[row + 1]) == blank) simulator.move();
    for (int column = 0; column < std::ssize(posts); ++column) {
      const Mark mark = simulator.mark_at(posts[column]);
      book::GridCell& cell = grid[{row, column}];
      if (mark != relay::trail) cell = relay_mark(mark);
      if (mark == relay::ticket(1)) cell.text = "T";
      cell.hidden = mark == blank;
    }
    counts.push_back(std::to_string(row));
  }
  std::vector<std::string> headings;
  for (const Post post : posts) headings.push_back(std::to_string(post));
  grid.head_rows(counts);
  grid.head_columns(headings, "post");
  return {{grid.draw().picture()},
          "The front flag moves east by a stride in each row, with the low "
          "digit just behind it. The high digit stays where it is until the "
          "low one runs out, and then jumps to that place."};
}

// A track with a character for each post, as the proof's picture shows it.
Canvas track(const Simulator& simulator, Post posts) {
  book::Grid grid(1, posts, {22, 24, 1, Size::small});
  for (Post post = 0; post < posts; ++post) {
    grid[{0, post}] = relay_mark(simulator.mark_at(post));
  }
  Canvas canvas = grid.draw();
  const Outcome now = simulator.now();
  const Point robot = grid.box({0, 0}).centre() + book::point(23 * now.post, 0);
  canvas.arrowhead(robot - Point{0, 40}, robot - Point{0, 14});
  canvas.text(robot - Point{0, 32}, relay_state(now.state),
              {.size = Size::small, .bold = true});
  return canvas;
}

book::Figure one_errand() {
  using relay::trail;
  constexpr Post posts = 12;
  Simulator simulator(relay::engine(), {trail, trail, relay::flag},
                      relay::carrier(2));
  std::vector<book::Panel> panels = {{track(simulator, posts), "Setting out"}};
  while (simulator.now().mark != 1) simulator.move();
  panels.push_back({track(simulator, posts), "Back at the digit"});
  while (simulator.mark_at(10) == blank) simulator.move();
  panels.push_back({track(simulator, posts), "The digit is spent"});
  while (simulator.now().post >= 0) simulator.move();
  panels.push_back({track(simulator, posts), "Home again"});
  return {book::aligned(panels),
          "Carrier 2 enters a track with one flag. It returns as a seeker, "
          "leaving a track that is two strides longer and has two flags."};
}

book::Figure long_race() {
  book::Plot plot({"steps"}, {.title = "post", .low = -100, .high = 5400}, 310,
                  230);
  const std::vector<Point> slow = path_of(counter_program(max_distance));
  const std::vector<Point> fast = path_of(relay_program(max_distance));
  plot.line(slow, Role::blue);
  plot.line(fast, Role::plain);
  plot.dots({slow.back(), fast.back()}, Role::accent);
  plot.label(slow[slow.size() * 2 / 3], "counter", Role::blue, {12, 8});
  plot.label(fast.back(), "relay", Role::plain, {10, 0});
  return {
      {plot.draw().picture()},
      "On the way to post 5000 the counter's path is a straight line. The "
      "relay's is nearly three times as steep, with a few long trips back."};
}

}  // namespace

void add_relaying(book::Exhibits& exhibits) {
  exhibits.add_table("bit-changes", bit_changes());
  exhibits.add_figure("relay-rows", relay_rows(14));
  exhibits.add_figure("errand", one_errand());
  exhibits.add_player("relay", step_player(relay_program(9),
                                           {relay_state, relay_mark}, -1, 10));
  exhibits.add_figure(
      "race",
      {race({{"Counter", counter_program(60)}, {"Relay", relay_program(60)}}),
       "The counter's path is a thick band of equal zigzags. The relay's has "
       "small teeth and a few deep ones, and arrives in under half the time."});
  exhibits.add_figure("long-race", long_race());
  exhibits.add_value("engine-rules", relay::engine().size());
}

}  // namespace upsolve::robot
