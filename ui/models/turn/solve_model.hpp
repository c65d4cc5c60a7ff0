#pragma once

#include <QTimer>

#include "core/holdem/solver/shared_solver.hpp"
#include "ui/models/task.hpp"

namespace explorer::ui {

// The line's settings, and its solve. A solve starts by itself once typing pauses, if that is
// allowed and the tree is small enough. Its result is current from when it is rough.
class SolveModel : public Work {
 public:
  static constexpr double kMostUnaskedMegabytes = 1000;
  static constexpr int kPauseMs = 300;

  enum class Phase : std::uint8_t {
    blocked,      // See the status.
    pausing,      // It is about to start.
    needs_click,  // It may not start by itself.
    too_large,    // Nor may a tree like this.
    solving,
    stopped,
    solved,
  };

  explicit SolveModel(TabModel& tab);

  // `deal` has the board, the ranges and the wheel switch, and `typed` the inputs behind them.
  void take_deal(const holdem::Spot& deal);
  void follow(std::vector<const TextInput*> typed, bool may_start);

  const std::map<holdem::SolveSetting, std::unique_ptr<TextInput>>& settings() const {
    return settings_;
  }
  const holdem::SolveSetup& setup() const { return setup_; }  // Of the last good inputs.

  Phase phase() const;
  const holdem::Accuracy& accuracy() const { return accuracy_; }  // So far, of `setup`.
  std::optional<double> megabytes() const;

  const std::optional<holdem::SolvedLine>& line() const { return line_; }
  // Only the last solve keeps its strategy. Null if that is not of `line`, or is not yet rough.
  std::shared_ptr<holdem::SharedSolver> solver() const;
  // Watching it asks for the strategy, which solves a remembered line again.
  void set_watched(bool watched) override;

 protected:
  Status own_status() const override;
  void on_stop() override;
  void on_resume() override;

 private:
  bool has_line() const { return line_ && line_->setup == setup_; }
  bool is_finished() const;
  std::optional<Message> problem() const;
  void take_setup(const holdem::SolveSetup& setup);
  void drop_run();
  void start();
  void accept(const std::shared_ptr<holdem::SharedSolver>& from, const holdem::Accuracy& accuracy,
              std::optional<holdem::SolvedLine> found);

  TabModel& tab_;
  std::map<holdem::SolveSetting, std::unique_ptr<TextInput>> settings_;
  holdem::SolveSetup setup_;
  Task<holdem::Spot, double> size_;
  holdem::RecentLines recent_;
  std::optional<holdem::SolvedLine> line_;
  std::shared_ptr<holdem::SharedSolver> solver_;
  holdem::Accuracy accuracy_;
  std::optional<Message> failure_;
  bool may_start_ = false;
  bool is_asked_ = false;
  bool is_stopped_ = false;
  bool is_running_ = false;
  bool is_watched_ = false;
  bool solver_is_rough_ = false;
  QTimer pause_;
  Job job_;
};

}  // namespace explorer::ui
