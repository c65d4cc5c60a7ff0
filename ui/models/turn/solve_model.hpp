#pragma once

#include <QTimer>

#include "core/holdem/situations/solve_plan.hpp"
#include "ui/models/turn/held_solvers.hpp"

namespace explorer::ui {

// The solve of the inputs. It starts by itself once typing pauses, if that is allowed and it is
// small enough. Its result is current from when it is rough.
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

  // `typed` are the inputs behind the setup.
  void follow(const holdem::SolveSetup& setup, const holdem::Viewpoint& wanted,
              const std::vector<const TextInput*>& typed, bool may_start);
  // A solver of the setup that comes next. It is shown as it is, and waits to be solved further.
  void adopt(const holdem::SolveSetup& setup, holdem::Solver solver);

  // Of the last good inputs. The viewpoint names its player, and a line that is in the tree.
  const holdem::SolveSetup& setup() const { return setup_; }
  const holdem::Viewpoint& viewpoint() const { return viewpoint_; }
  const holdem::SolvePlan* plan() const;  // Null until it is known.

  Phase phase() const;
  bool is_under_way() const { return phase() == Phase::pausing || phase() == Phase::solving; }
  const holdem::Accuracy& accuracy() const { return accuracy_; }  // So far, of `setup`.

  const std::optional<holdem::SolvedLine>& line() const { return line_; }
  // Only the last solve keeps its strategy. Null if that is not of `line`, or is not yet rough.
  HeldSolvers::Pointer solver() const;
  Status strategy_status() const;
  // Watching it asks for the strategy, which solves a remembered line again.
  void set_watched(bool watched) override;

  HeldSolvers held;

 protected:
  Status own_status() const override;
  void on_stop() override;
  void on_resume() override;

 private:
  // New figures from a solve in hand, as for another player or a finer accuracy.
  struct Look {
    std::weak_ptr<holdem::SharedSolver> solver;
    holdem::SolveSetup setup;
    holdem::Viewpoint viewpoint;

    bool operator==(const Look& other) const {
      return setup == other.setup && viewpoint == other.viewpoint;
    }
  };

  bool has_line() const {
    return line_ && line_->setup == setup_ && line_->viewpoint == viewpoint_;
  }
  bool is_looking() const;
  bool is_finished() const;
  std::optional<Message> problem() const;
  void take_setup(const holdem::SolveSetup& setup);
  void take_viewpoint(const holdem::Viewpoint& wanted, bool is_new_setup);
  void take_look();
  void take_line(holdem::SolvedLine found);
  void drop_run();
  void start();
  void accept(const HeldSolvers::Pointer& from, const holdem::Accuracy& accuracy,
              std::optional<holdem::SolvedLine> found);

  TabModel& tab_;
  holdem::SolveSetup setup_;
  holdem::Viewpoint viewpoint_;
  Task<holdem::SolveSetup, holdem::SolvePlan> plan_;
  Task<Look, holdem::SolvedLine> look_;
  holdem::RecentLines recent_;
  std::optional<holdem::SolvedLine> line_;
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
