#include "ui/models/job.hpp"

#include <QThread>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

#include "core/common/assert.hpp"

namespace explorer::ui {
namespace {

// With every core solving, the window must still get one at once. On Linux, where Qt's priorities
// do nothing, the engines' own threads inherit this from the thread that starts them.
void give_way_to_the_window() {
#ifdef Q_OS_LINUX
  constexpr int kNiceness = 15;
  setpriority(PRIO_PROCESS, 0, kNiceness);
#else
  QThread::currentThread()->setPriority(QThread::LowPriority);
#endif
}

}  // namespace

bool JobRunner::is_idle() const {
  return std::ranges::none_of(jobs_, [](const auto& job) { return job.second->is_busy(); });
}

void JobRunner::post(int job, std::function<void()> action) {
  {
    const std::scoped_lock lock(mutex_);
    mail_.emplace_back(job, std::move(action));
  }
  QMetaObject::invokeMethod(this, &JobRunner::deliver, Qt::QueuedConnection);
}

void JobRunner::deliver() {
  std::unique_lock lock(mutex_);
  const auto mail = std::exchange(mail_, {});
  lock.unlock();
  for (const auto& [job, action] : mail) {
    if (jobs_.contains(job)) action();
  }
}

Job::Job(JobRunner& runner) : runner_(runner), id_(++runner.last_id_) { runner_.jobs_[id_] = this; }

Job::~Job() { runner_.jobs_.erase(id_); }

void Job::start(Work work) {
  work_ = std::move(work);
  ++request_;
  cancelled_ = false;
  waiting_ = is_busy();
  if (waiting_) {
    thread_.request_stop();
  } else {
    launch();
  }
  emit state_changed();
}

void Job::cancel() {
  if (!is_busy()) return;
  cancelled_ = true;
  waiting_ = false;
  thread_.request_stop();
  emit state_changed();
}

void Job::abandon() {
  ++request_;
  cancelled_ = waiting_ = false;
  thread_.request_stop();
  emit state_changed();
}

void Job::abandon_and_wait() {
  abandon();
  thread_ = {};
  // The mail of the finished work must not reach later work.
  runner_.jobs_.erase(std::exchange(id_, ++runner_.last_id_));
  runner_.jobs_[id_] = this;
}

void Job::launch() {
  thread_ = std::jthread([this, work = work_, request = request_](std::stop_token stop) {
    give_way_to_the_window();
    const JobContext context{std::move(stop), [&](std::function<void()> action) {
                               runner_.post(id_, [this, request, action = std::move(action)] {
                                 if (request == request_) action();
                               });
                             }};
    const auto give_up = [&](const Message& cause) {
      context.deliver([this, cause] { emit failed(cause); });
    };
    try {
      work(context);
    } catch (const std::bad_alloc&) {
      give_up(Message("out-of-memory", "The machine ran out of memory."));
    } catch (const BrokenInvariant& fault) {
      give_up(Message("broken-invariant", "The program is at fault, and has no result: %1")
                  .with(fault.what()));
    }
    runner_.post(id_, [this] { finish(); });
  });
}

void Job::finish() {
  thread_.join();
  if (std::exchange(waiting_, false)) launch();
  emit state_changed();
}

}  // namespace explorer::ui
