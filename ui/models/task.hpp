#pragma once

#include <thread>

#include "ui/models/tab_model.hpp"
#include "ui/models/work.hpp"

namespace explorer::ui {

enum class Start : std::uint8_t {
  at_once,
  after_a_frame,  // For work that takes every core, which the window first needs to paint.
  when_watched,
  when_asked,  // Each new request waits for a click.
};

// A result that is computed off the UI thread, and carries the request that made it. The newest
// request wins, and the last answer stays until there is another.
template <typename Request, typename Value>
class Task : public Work {
 public:
  struct Answer {
    Request request;
    Value value;
  };
  // What the worker has besides the request.
  struct Run {
    std::stop_token stop;
    const Value* earlier;              // The last answer's, if any.
    std::function<void(Value)> share;  // A rough answer, which stands until there is a better one.
  };
  using Compute = std::function<Result<Value>(const Request&, const Run&)>;

  Task(TabModel& model, Compute compute, Start start = Start::at_once)
      : model_(model), compute_(std::move(compute)), start_(start), job_(model.runner()) {
    QObject::connect(&job_, &Job::failed, &job_,
                     [this](const Message& cause) { finish({Status::Kind::failed, cause}); });
  }

  const std::shared_ptr<const Answer>& answer() const { return answer_; }
  // Null unless it is of the inputs as they are.
  const Value* current() const { return is_stale() || !answer_ ? nullptr : &answer_->value; }

  bool is_running() const { return is_running_; }
  bool is_rough() const { return is_rough_; }
  bool is_sharpening() const { return is_rough_ && is_running_; }

  void want(Request request) {
    if (!wanted_ || *wanted_ != request) {
      drop_run();
      is_left_rough_ = false;
      status_ = {answer_ && answer_->request == request ? Status::Kind::current
                 : start_ == Start::when_asked          ? Status::Kind::stopped
                                                        : Status::Kind::working};
      wanted_ = std::move(request);
    }
    start_if_due();
  }

  // For an answer that is already known.
  void adopt(std::shared_ptr<const Answer> answer) {
    drop_run();
    wanted_.reset();
    answer_ = std::move(answer);
  }

  void set_watched(bool watched) override {
    is_watched_ = watched;
    start_if_due();
  }

 protected:
  Status own_status() const override { return status_; }
  void on_blocked() override { drop_run(); }
  void on_stop() override {
    if (status_.kind != Status::Kind::working && !is_sharpening()) return;
    drop_run();
    is_left_rough_ = true;
    finish(status_.kind == Status::Kind::current ? status_ : Status{Status::Kind::stopped});
  }
  void on_resume() override {
    if (status_.kind == Status::Kind::current && !std::exchange(is_left_rough_, false)) return;
    is_left_rough_ = false;
    finish(status_.kind == Status::Kind::current ? status_ : Status{Status::Kind::working});
  }

 private:
  void drop_run() {
    if (std::exchange(is_running_, false)) job_.abandon();
  }

  void finish(Status status) {
    is_running_ = false;
    status_ = std::move(status);
    model_.update();
  }

  void start_if_due() {
    const bool is_unfinished =
        status_.kind == Status::Kind::working ||
        (status_.kind == Status::Kind::current && is_rough_ && !is_left_rough_);
    const bool is_wanted =
        wanted_ && is_unfinished && (is_watched_ || start_ != Start::when_watched);
    if (!is_wanted || is_running_ || is_blocked()) return;
    is_running_ = true;
    job_.start([this, compute = compute_, request = *wanted_, earlier = answer_,
                start = start_](const JobContext& job) {
      if (start == Start::after_a_frame) std::this_thread::sleep_for(std::chrono::milliseconds(15));
      const auto answer_with = [&](Value value) {
        return std::make_shared<const Answer>(Answer{request, std::move(value)});
      };
      const auto share = [&](Value value) {
        job.deliver([this, rough = answer_with(std::move(value))] { take_rough(rough); });
      };
      auto outcome =
          compute(request, {job.stop, earlier ? &earlier->value : nullptr, share}).map(answer_with);
      if (!job.stop.stop_requested()) job.deliver([this, outcome] { take_last(outcome); });
    });
  }

  void take_rough(std::shared_ptr<const Answer> answer) {
    answer_ = std::move(answer);
    is_rough_ = true;
    status_ = {};
    model_.update();
  }

  void take_last(const Result<std::shared_ptr<const Answer>>& outcome) {
    if (outcome) {
      answer_ = *outcome;
      is_rough_ = false;
    }
    finish(outcome ? Status() : Status{Status::Kind::failed, outcome.error().cause});
  }

  TabModel& model_;
  Compute compute_;
  Start start_;
  std::optional<Request> wanted_;
  std::shared_ptr<const Answer> answer_;
  Status status_{Status::Kind::working};
  bool is_running_ = false;
  bool is_rough_ = false;
  bool is_left_rough_ = false;  // By a stop.
  bool is_watched_ = false;
  Job job_;
};

}  // namespace explorer::ui
