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
  constexpr double reach = 25;
  constexpr double guest_radius = 11;
  constexpr double room = 2 * (reach + guest_radius);
  Canvas canvas;
  Point centre;
  for (const std::vector<int>& ring : rings_of(seating)) {
    canvas.reserve(Box::around(centre, room, room));
    canvas.circle(centre, reach, Role::muted);
    const double step = 2 * std::numbers::pi / static_cast<double>(ring.size());
    double angle = 0;
    for (const int guest : ring) {
      const Point seat =
          centre + reach * Point{std::sin(angle), -std::cos(angle)};
      const bool is_new = guest + 1 == std::ssize(seating);
      const Role role = is_new ? Role::accent : Role::plain;
      canvas.circle(seat, guest_radius, role);
      canvas.text(seat, std::to_string(guest + 1), {role, Size::small});
      angle += step;
    }
    centre.x += room;
  }
  // One ring alone is narrower than its label.
  canvas.reserve(Box::around(canvas.bounds().centre(), 1.5 * room, room));
  return canvas;
}

}  // namespace

void add_seatings(Exhibits& exhibits) {
  std::vector<Picture> pictures;
  Game so_far;
  for (const int drawn : {1, blue_disc, 1, 3}) {
    so_far.push_back(drawn);
    const std::string name =
        drawn == blue_disc ? "blue" : fmt::format("red {}", drawn);
    pictures.push_back(
        draw_seating(seating_of(so_far))
            .picture(fmt::format("Turn {}: {}", so_far.size(), name)));
  }
  exhibits.add_figure(
      "seating",
      {pictures,
       "Guest 2 sits after guest 1. Guest 3 opens a second ring. Guest 4 sits "
       "between guests 1 and 2. Guest 5 sits after guest 3."});
}

}  // namespace upsolve::disc
