#pragma once

#include <mutex>

#include "core/holdem/solver/solver.hpp"
#include "ui/common/field.hpp"
#include "ui/common/inputs.hpp"
#include "ui/common/job.hpp"
#include "ui/common/layout.hpp"

class QProgressBar;

namespace explorer::ui {

// A solver that one job improves while others look into it.
class SharedSolver {
 public:
  explicit SharedSolver(holdem::Solver solver) : solver_(std::move(solver)) {}

  template <typename Use>
  auto use(Use action) {
    // Without the turnstile, the improving job would take the lock again before a waiting one.
    std::unique_lock turn(turnstile_);
    const std::scoped_lock lock(mutex_);
    turn.unlock();
    return action(solver_);
  }

 private:
  std::mutex turnstile_;
  std::mutex mutex_;
  holdem::Solver solver_;
};

struct SolvedLine {
  holdem::Spot spot;
  holdem::Accuracy accuracy;
  holdem::Solution solution;
  bool reached_accuracy = false;
  std::shared_ptr<SharedSolver> solver;  // Let go when the next solve starts, to free its memory.
};

// The line's settings, and the button that solves it.
class SolverPanel : public Form {
  Q_OBJECT

 public:
  SolverPanel(JobRunner& runner, Inputs& inputs);

  // `deal` has the board, the ranges and the wheel switch.
  void set_deal(const holdem::Spot& deal);
  holdem::Spot spot() const;
  holdem::SolveOptions options() const;

  const std::optional<SolvedLine>& solved() const { return solved_; }
  bool is_stale() const { return solved_ && solved_->spot != spot(); }
  void adopt(const std::optional<SolvedLine>& solved);

  // Solving waits until these, like its own fields, hold good text.
  void watch(std::initializer_list<Field*> fields) { fields_.insert(fields_.end(), fields); }
  void solve_or_cancel();

 signals:
  void settings_changed();
  void started();

  void solved_changed();

 private:
  using SizesField = ValueField<std::vector<double>>;
  void add_fields(Inputs& inputs);
  void solve();
  void estimate_memory();
  void show_status();

  holdem::Spot deal_;
  std::optional<SolvedLine> solved_;
  bool has_news_ = false;  // The running solve has delivered.
  std::vector<Field*> fields_;
  std::optional<Result<double>> needed_megabytes_;  // Empty while it is being worked out.
  Job* job_;
  Job* memory_job_;
  NumberField* pot_;
  NumberField* stack_;
  OptionalNumberField* flop_bet_;
  std::array<SizesField*, 4> sizes_{};
  ValueField<holdem::Raises>* raises_;
  NumberField* accuracy_;
  NumberField* memory_;
  QPushButton* button_;
  QProgressBar* progress_;
  Note* status_;
  Note* problem_;
  Note* needed_;
};

}  // namespace explorer::ui
