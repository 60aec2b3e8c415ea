#pragma once

#include <string>
#include <vector>

#include "book/drawing/canvas.hpp"
#include "book/exhibits.hpp"

namespace upsolve::book {

/// One picture of a frame, before it is given its size.
struct Panel {
  Canvas canvas;
  std::string label{};
};

/// Collects the frames of a player. Each panel gets the same bounds in every
/// frame, so a thing drawn at the same coordinates does not jump about.
class Storyboard {
 public:
  /// @pre every frame has the same number of panels
  void add(std::vector<Panel> panels, std::string sentence);

  /// `still` is the frame for print.
  Player player(std::string alternative, int still = 0) const;

 private:
  struct Sketch {
    std::vector<Panel> panels;
    std::string sentence;
  };

  std::vector<Sketch> sketches_;
};

}  // namespace upsolve::book
