#include "ui/models/turn/open_study.hpp"

#include <QDir>
#include <QFile>
#include <QStandardPaths>

#include "core/common/files.hpp"
#include "core/common/try.hpp"

namespace explorer::ui {
namespace {

using namespace holdem;

// The example is only a cache, so one that is damaged or of other settings is made again.
Result<Study> open_example(const Patience& patience) {
  const QString folder = QStandardPaths::writableLocation(QStandardPaths::CacheLocation);
  QDir().mkpath(folder);
  const QString file = folder + "/example-study-" EXPLORER_VERSION ".sqlite";
  const StudySettings settings{
      .equity_only = true,
      .spot = {.oop = *parse_range(default_oop_range()), .ip = *parse_range(default_ip_range())}};
  const auto attempt = [&]() -> Result<Study> {
    EXPLORER_TRY(Study study, Study::open_or_create(path_from_utf8(file.toStdString()), patience));
    EXPLORER_CHECK(study.plan(settings, all_flops()));
    return study;
  };
  if (auto study = attempt();
      study || study.error().is(Fault::unavailable) || patience.stop.stop_requested())
    return study;
  QFile::remove(file);
  return attempt();
}

}  // namespace

OpenStudy::OpenStudy(TabModel& tab) : tab_(tab), path_(tab.inputs(), "study"), job_(tab.runner()) {
  connect(&job_, &Job::state_changed, this, &OpenStudy::publish, Qt::QueuedConnection);
  connect(&job_, &Job::failed, this, [this](const Message& cause) { problem_ = Error{{}, cause}; });
  since_published_.start();
}

void OpenStudy::follow(bool is_needed, double most_megabytes) {
  most_megabytes_ = most_megabytes;
  if (std::exchange(followed_path_, path()).value_or(path()) != path()) {
    job_.abandon();
    is_tried_ = is_loaded_ = false;
    flops_ = arriving_ = {};
    progress_ = {};
    problem_.reset();
  }
  if (is_needed && !is_tried_) open(path());
}

void OpenStudy::open(const QString& path) { load({.path = path, .then_runs = path.isEmpty()}); }

void OpenStudy::start(const QString& path, const StudySettings& settings, const FlopList& flops) {
  load({path, [settings, flops](Study& study) { return study.plan(settings, flops); }, true, true});
}

void OpenStudy::add(const std::vector<StudyFlop>& flops, const QString& new_path) {
  // An open study that has gone missing must not come back with only these flops.
  const auto request = [&](bool mix) {
    return Request{new_path.isEmpty() ? path() : new_path,
                   [flops, mix](Study& study) { return study.add(flops, mix); },
                   !new_path.isEmpty()};
  };
  load(request(false));
  mixed_ = request(true);
}

void OpenStudy::add_anyway() {
  if (mixed_) load(Request(*mixed_));
}

void OpenStudy::pause_or_resume() {
  is_busy() ? job_.cancel() : load({.path = path(), .then_runs = true});
}

void OpenStudy::load(const Request& request) {
  is_tried_ = true;
  problem_.reset();
  mixed_.reset();
  job_.start([this, request, megabytes = most_megabytes_](const JobContext& job) {
    const Result<void> outcome = work_on(request, megabytes, job);
    if (!outcome && !job.stop.stop_requested())
      job.deliver([this, error = outcome.error()] { problem_ = error; });
  });
}

// On the worker.
Result<void> OpenStudy::work_on(const Request& request, double megabytes, const JobContext& job) {
  const auto file = path_from_utf8(request.path.toStdString());
  const Patience brief{std::chrono::seconds(3), job.stop};
  EXPLORER_TRY(Study study, request.path.isEmpty() ? open_example(brief)
                            : request.may_create   ? Study::open_or_create(file, brief)
                                                   : Study::open(file, brief));
  if (request.change) {
    EXPLORER_CHECK(request.change(study));
  }
  EXPLORER_TRY(StudyContents contents, study.read());
  job.deliver(
      [this, path = request.path, read = std::make_shared<StudyContents>(std::move(contents))] {
        accept(path, std::move(*read));
      });
  if (!request.then_runs) return {};
  study.set_patience({.stop = job.stop});  // A finished flop is worth a longer wait.
  const auto finished = [&](const StudyFlop& flop, const StudyProgress& progress) {
    job.deliver([this, flop, progress] { accept_flop(flop, progress); });
  };
  return run_study(study, {}, megabytes, finished, job.stop);
}

void OpenStudy::accept(const QString& path, StudyContents contents) {
  basis_ = contents.settings       ? contents.settings->text()
           : contents.done.empty() ? ""
                                   : contents.done.front().basis;
  flops_ = arriving_ = {};
  for (StudyFlop& flop : contents.done)
    flops_.push_back(std::make_shared<const StudyFlop>(std::move(flop)));
  progress_ = {static_cast<int>(flops_.size()),
               static_cast<int>(flops_.size() + contents.waiting.size())};
  is_loaded_ = true;
  followed_path_ = path;
  path_.set(path);
  tab_.update();
}

void OpenStudy::accept_flop(const StudyFlop& flop, const StudyProgress& progress) {
  constexpr int kRefitEveryMs = 400;
  arriving_.push_back(std::make_shared<const StudyFlop>(flop));
  progress_ = progress;
  if (since_published_.elapsed() >= kRefitEveryMs) publish();
}

void OpenStudy::publish() {
  since_published_.start();
  flops_.insert(flops_.end(), arriving_.begin(), arriving_.end());
  arriving_.clear();
  tab_.update();
}

}  // namespace explorer::ui
