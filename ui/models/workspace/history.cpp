#include "ui/models/workspace/history.hpp"

namespace explorer::ui {

History::History(std::function<Workspace()> read, std::function<void(const Workspace&)> write)
    : read_(std::move(read)), write_(std::move(write)) {
  constexpr int kPauseMs = 400;
  pause_.setSingleShot(true);
  pause_.setInterval(kPauseMs);
  connect(&pause_, &QTimer::timeout, this, &History::end_step);
}

void History::restart() {
  pause_.stop();
  earlier_.clear();
  later_.clear();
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
    constexpr std::size_t kMostSteps = 200;
    earlier_.push_back(std::exchange(current_, now));
    if (earlier_.size() > kMostSteps) earlier_.pop_front();
    later_.clear();
    emit settled();
  }
  emit changed();
}

void History::move(std::deque<Workspace>& from, std::deque<Workspace>& to) {
  end_step();
  if (from.empty()) return;
  to.push_back(current_);
  write_(from.back());
  from.pop_back();
  current_ = read_();
  emit settled();
  end_step();
}

}  // namespace explorer::ui
