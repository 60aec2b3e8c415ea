// A game read as instructions for seating guests in rings.

#include <fmt/core.h>

#include <cmath>
#include <numbers>

#include "disc/book/sections.hpp"
#include "disc/contest/games.hpp"

namespace upsolve::disc {
namespace {

using namespace book;

Canvas draw_seating(const Seating& seating) {
  constexpr double reach = 23;
  Canvas canvas;
  Point centre;
  for (const std::vector<int>& ring : rings_of(seating)) {
    canvas.circle(centre, reach - 3, Role::muted);
    const double step = 2 * std::numbers::pi / static_cast<double>(ring.size());
    double angle = 0;
    for (const int guest : ring) {
      const Point seat =
          centre + reach * Point{std::sin(angle), -std::cos(angle)};
      const bool is_new = guest + 1 == std::ssize(seating);
      const Role role = is_new ? Role::accent : Role::plain;
      canvas.circle(seat, 11, role);
      canvas.text(seat, std::to_string(guest + 1), {role, Size::small});
      angle += step;
    }
    centre.x += 66;
  }
  return canvas;
}

}  // namespace

void add_seatings(Exhibits& exhibits) {
  std::vector<Panel> panels;
  Game so_far;
  for (const int drawn : {1, blue_disc, 1, 3}) {
    so_far.push_back(drawn);
    panels.push_back(
        {draw_seating(seating_of(so_far)),
         fmt::format(
             "Turn {}: {}", so_far.size(),
             drawn == blue_disc ? "blue" : fmt::format("red {}", drawn))});
  }
  exhibits.add_figure(
      "seating",
      {aligned(panels),
       "Guest 2 sits after guest 1. Guest 3 opens a second ring. Guest 4 sits "
       "between guests 1 and 2. Guest 5 sits after guest 3."});
}

}  // namespace upsolve::disc
