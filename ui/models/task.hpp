#pragma once

#include "ui/models/tab_model.hpp"
#include "ui/models/work.hpp"

namespace explorer::ui {

enum class Start : std::uint8_t {
  at_once,
  after_a_frame,  // For work that takes every core, which the window first needs to paint.
  when_watched,
  when_asked,  // Each new request waits for a click.
};

// All of a Task that does not depend on its types, so that it is compiled once.
class AnyTask : public Work {
 public:
  ~AnyTask() override;

  bool is_running() const { return is_running_; }
  bool is_rough() const { return is_rough_; }
  bool is_sharpening() const { return is_rough_ && is_running_; }

  void set_watched(bool watched) override;

 protected:
  using AnyAnswer = std::shared_ptr<const void>;
  using Share = std::function<void(const AnyAnswer&)>;
  // It runs on a worker, and so holds copies of all that it needs.
  using Computation = std::function<Result<AnyAnswer>(const std::stop_token&, const Share&)>;

  AnyTask(TabModel& model, Start start);

  virtual bool has_request() const = 0;
  virtual Computation computation() const = 0;
  virtual void keep(const AnyAnswer& answer) = 0;

  void note_new_request(bool is_answered);
  void start_if_due();
  void drop_run();

  Status own_status() const override;
  void on_blocked() override;
  void on_stop() override;
  void on_resume() override;

 private:
  void finish(Status status);
  void take_rough(const AnyAnswer& answer);
  void take_last(const Result<AnyAnswer>& outcome);

  TabModel& model_;
  Start start_;
  Status status_{Status::Kind::working};
  bool is_running_ = false;
  bool is_rough_ = false;
  bool is_left_rough_ = false;  // By a stop.
  bool is_watched_ = false;
  Job job_;
};

// A result that is computed off the UI thread, and carries the request that made it. The newest
// request wins, and the last answer stays until there is another.
template <typename Request, typename Value>
class Task : public AnyTask {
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
      : AnyTask(model, start), compute_(std::move(compute)) {}

  const std::shared_ptr<const Answer>& answer() const { return answer_; }
  // Null unless it is of the inputs as they are.
  const Value* current() const { return is_stale() || !answer_ ? nullptr : &answer_->value; }

  void want(Request request) {
    if (!wanted_ || *wanted_ != request) {
      note_new_request(answer_ && answer_->request == request);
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

 protected:
  bool has_request() const final { return wanted_.has_value(); }

  Computation computation() const final {
    return [compute = compute_, request = wanted_.value(), earlier = answer_](
               const std::stop_token& stop, const Share& share) -> Result<AnyAnswer> {
      const auto answer_with = [&](Value&& value) {
        return AnyAnswer(new Answer{request, std::move(value)});
      };
      Result<Value> outcome =
          compute(request, {stop, earlier ? &earlier->value : nullptr,
                            [&](Value rough) { share(answer_with(std::move(rough))); }});
      if (!outcome) return tl::unexpected(std::move(outcome.error()));
      return answer_with(std::move(*outcome));
    };
  }

  void keep(const AnyAnswer& answer) final {
    answer_ = std::static_pointer_cast<const Answer>(answer);
  }

 private:
  Compute compute_;
  std::optional<Request> wanted_;
  std::shared_ptr<const Answer> answer_;
};

}  // namespace explorer::ui
