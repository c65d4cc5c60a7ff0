#include "ui/workspace/history.hpp"

namespace explorer::ui {

class History::Step : public QUndoCommand {
 public:
  Step(History& history, Workspace before, Workspace after)
      : history_(history), before_(std::move(before)), after_(std::move(after)) {}

  void undo() override { history_.go_to(before_); }
  void redo() override { history_.go_to(after_); }

 private:
  History& history_;
  Workspace before_;
  Workspace after_;
};

History::History(std::function<Workspace()> read, std::function<void(const Workspace&)> write)
    : read_(std::move(read)), write_(std::move(write)) {
  constexpr int kMostSteps = 200;
  constexpr int kPauseMs = 400;
  steps_.setUndoLimit(kMostSteps);
  pause_.setSingleShot(true);
  pause_.setInterval(kPauseMs);
  connect(&pause_, &QTimer::timeout, this, &History::end_step);
}

void History::restart() {
  pause_.stop();
  steps_.clear();
  current_ = read_();
  emit changed();
  emit settled();
}

void History::note_change() {
  const bool first = !pause_.isActive();
  pause_.start();
  if (first) emit changed();
}

void History::end_step() {
  pause_.stop();
  if (const Workspace now = read_(); now != current_) {
    steps_.push(new Step(*this, std::exchange(current_, now), now));
    emit settled();
  }
  emit changed();
}

void History::go_to(const Workspace& workspace) {
  if (workspace == current_) return;
  write_(workspace);
  current_ = read_();
  emit settled();
}

void History::undo() {
  end_step();
  steps_.undo();
  end_step();
}

void History::redo() {
  end_step();
  steps_.redo();
  end_step();
}

}  // namespace explorer::ui
