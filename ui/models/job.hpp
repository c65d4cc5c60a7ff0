#pragma once

#include <QObject>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <stop_token>
#include <thread>

#include "core/common/message.hpp"

// Work off the UI thread. A Job is one kind of request, such as "analyze this table": its newest
// request wins, older ones are told to stop, and what they deliver is dropped.

namespace explorer::ui {

class Job;

// Carries results from all jobs to the UI thread. It must outlive them.
class JobRunner : public QObject {
 public:
  bool is_idle() const;

 private:
  friend class Job;
  void post(int job, std::function<void()> action);
  void deliver();

  int last_id_ = 0;
  std::map<int, Job*> jobs_;
  std::mutex mutex_;  // Guards the mail, the only thing that threads share.
  std::vector<std::pair<int, std::function<void()>>> mail_;
};

// What running work sees of its job.
struct JobContext {
  std::stop_token stop;
  // Runs an action on the UI thread, unless a newer request has come by then.
  std::function<void(std::function<void()>)> deliver;
};

class Job : public QObject {
  Q_OBJECT

 public:
  // It must hold copies of its inputs, and touch its model only through `deliver`.
  using Work = std::function<void(const JobContext&)>;

  explicit Job(JobRunner& runner);
  ~Job() override;  // Stops the work and waits for it.

  void start(Work work);

  // Calls `done(compute(stop))`, the first on a worker and the second on the UI thread.
  template <typename Compute, typename Done>
  void run(Compute compute, Done done) {
    start([compute = std::move(compute), done = std::move(done)](const JobContext& context) {
      auto result = std::make_shared<decltype(compute(context.stop))>(compute(context.stop));
      if (!context.stop.stop_requested())
        context.deliver([done, result] { done(std::move(*result)); });
    });
  }

  void cancel();   // The work may still deliver what it has.
  void abandon();  // It may not.
  void abandon_and_wait();

  bool is_busy() const { return thread_.joinable(); }
  bool is_running() const { return is_busy() && !cancelled_; }  // Busy, and not winding down.

 signals:
  void state_changed();
  void failed(const explorer::Message& cause);  // Out of memory, or a fault of the program.

 private:
  void launch();
  void finish();

  JobRunner& runner_;
  int id_;
  int request_ = 0;
  bool waiting_ = false;
  bool cancelled_ = false;
  Work work_;
  std::jthread thread_;
};

}  // namespace explorer::ui
