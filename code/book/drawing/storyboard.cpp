#include "book/drawing/storyboard.hpp"

#include <utility>

#include "core/require.hpp"

namespace upsolve::book {

void Storyboard::add(std::vector<Panel> panels, std::string sentence) {
  require(sketches_.empty() || panels.size() == sketches_[0].panels.size(),
          "every frame has the same number of panels");
  sketches_.push_back({std::move(panels), std::move(sentence)});
}

Player Storyboard::player(std::string alternative, int still) const {
  Player result{{}, std::move(alternative), still};
  for (const Sketch& sketch : sketches_) {
    Frame frame{{}, sketch.sentence};
    for (std::size_t slot = 0; slot < sketch.panels.size(); ++slot) {
      Canvas canvas = sketch.panels[slot].canvas;
      for (const Sketch& other : sketches_) {
        canvas.reserve(other.panels[slot].canvas.bounds());
      }
      frame.pictures.push_back(canvas.picture(sketch.panels[slot].label));
    }
    result.frames.push_back(std::move(frame));
  }
  return result;
}

}  // namespace upsolve::book
