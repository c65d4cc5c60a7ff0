#pragma once

#include "core/holdem/solver/shared_solver.hpp"
#include "ui/models/task.hpp"

namespace explorer::ui {

// The solves that keep their strategy in memory: the last one, and while there are locks the one
// without them, to compare with.
class HeldSolvers {
 public:
  using Pointer = std::shared_ptr<holdem::SharedSolver>;

  explicit HeldSolvers(TabModel& tab);

  // Null unless it serves this spot.
  Pointer last(const holdem::Spot& spot) const;
  Pointer without_locks(const holdem::SolveSetup& setup) const;

  void hold(Pointer solver, bool is_done);
  // Where the locks have been taken off, the solve without them becomes the last again.
  bool follow(const holdem::SolveSetup& setup);
  void want_without_locks(const holdem::SolveSetup& setup);
  // Before a new solve of this size. Gives what is no longer held, for its worker to free.
  std::vector<Pointer> make_room(const holdem::SolveSetup& setup, double megabytes);

  Task<holdem::SolveSetup, Pointer> unlocked;

 private:
  Pointer take_unlocked();
  void discard(Pointer solver);

  Pointer last_;
  bool last_is_done_ = false;
  Job disposal_;
};

}  // namespace explorer::ui
