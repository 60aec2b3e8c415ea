#pragma once

#include <upsolve/robot.hpp>
#include <vector>

namespace upsolve::robot {

/// The mark that every post starts with.
inline constexpr Mark blank = 0;

/// A run that can be paused, looked at and resumed.
class Simulator {
 public:
  /// The robot starts at post 0 in `state`, with `marks` on posts 0, 1, ...
  /// @pre `program` is well formed
  explicit Simulator(const Program& program,
                     const std::vector<Mark>& marks = {}, State state = 0);

  /// Goes on until the run ends, or has taken `limit` steps since its start.
  Outcome run_to(Steps limit);

  /// Takes one more step, and tells whether it was a move.
  bool move();

  Outcome now() const;
  Mark mark_at(Post post) const;

 private:
  // What to do for one state and mark. States and marks are renumbered 0, 1,
  // ..., and a state is known by where its row starts in the table.
  struct Entry {
    int move = 0;  // 1 for east, -1 for west, and 0 if the run ends here.
    int row = 0;
    int mark = 0;
    bool releases = false;
  };

  void widen_tape();

  std::vector<State> states_;
  std::vector<Mark> marks_;
  std::vector<Entry> table_;
  std::vector<int> tape_;
  int origin_ = 0;  // The place of post 0 on the tape.
  int place_ = 0;
  int row_ = 0;
  Steps steps_ = 0;
  Ending ending_ = Ending::out_of_steps;
};

}  // namespace upsolve::robot
