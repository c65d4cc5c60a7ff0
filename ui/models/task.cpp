#include "ui/models/task.hpp"

#include <thread>

namespace explorer::ui {

AnyTask::AnyTask(TabModel& model, Start start)
    : model_(model), start_(start), job_(model.runner()) {
  QObject::connect(&job_, &Job::failed, &job_,
                   [this](const Message& cause) { finish({Status::Kind::failed, cause}); });
}

AnyTask::~AnyTask() = default;

void AnyTask::set_watched(bool watched) {
  is_watched_ = watched;
  start_if_due();
}

void AnyTask::note_new_request(bool is_answered) {
  drop_run();
  is_left_rough_ = false;
  status_ = {is_answered                   ? Status::Kind::current
             : start_ == Start::when_asked ? Status::Kind::stopped
                                           : Status::Kind::working};
}

void AnyTask::start_if_due() {
  const bool is_unfinished =
      status_.kind == Status::Kind::working ||
      (status_.kind == Status::Kind::current && is_rough_ && !is_left_rough_);
  const bool is_wanted =
      has_request() && is_unfinished && (is_watched_ || start_ != Start::when_watched);
  if (!is_wanted || is_running_ || is_blocked()) return;
  is_running_ = true;
  job_.start([this, compute = computation(), start = start_](const JobContext& job) {
    if (start == Start::after_a_frame) std::this_thread::sleep_for(std::chrono::milliseconds(15));
    const Result<AnyAnswer> outcome = compute(job.stop, [&](const AnyAnswer& rough) {
      job.deliver([this, rough] { take_rough(rough); });
    });
    if (!job.stop.stop_requested()) job.deliver([this, outcome] { take_last(outcome); });
  });
}

void AnyTask::drop_run() {
  if (std::exchange(is_running_, false)) job_.abandon();
}

Status AnyTask::own_status() const { return status_; }

void AnyTask::on_blocked() { drop_run(); }

void AnyTask::on_stop() {
  if (status_.kind != Status::Kind::working && !is_sharpening()) return;
  drop_run();
  is_left_rough_ = true;
  finish(status_.kind == Status::Kind::current ? status_ : Status{Status::Kind::stopped});
}

void AnyTask::on_resume() {
  if (status_.kind == Status::Kind::current && !std::exchange(is_left_rough_, false)) return;
  is_left_rough_ = false;
  finish(status_.kind == Status::Kind::current ? status_ : Status{Status::Kind::working});
}

void AnyTask::finish(Status status) {
  is_running_ = false;
  status_ = std::move(status);
  model_.update();
}

void AnyTask::take_rough(const AnyAnswer& answer) {
  keep(answer);
  is_rough_ = true;
  status_ = {};
  model_.update();
}

void AnyTask::take_last(const Result<AnyAnswer>& outcome) {
  if (outcome) {
    keep(*outcome);
    is_rough_ = false;
  }
  finish(outcome ? Status() : Status{Status::Kind::failed, outcome.error().cause});
}

}  // namespace explorer::ui
