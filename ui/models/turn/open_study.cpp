#include "ui/models/turn/open_study.hpp"

#include <QDir>
#include <QFile>

#include "core/common/files.hpp"
#include "core/common/try.hpp"
#include "ui/common/files.hpp"

namespace explorer::ui {
namespace {

using namespace holdem;

// The example is only a cache, so one that is damaged or of other settings is made again.
Result<Study> open_example(const Patience& patience) {
  const QString folder = cache_folder();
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

OpenStudy::OpenStudy(TabModel& tab, const QString& input)
    : tab_(tab), path_(tab.inputs(), input), job_(tab.runner()) {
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
    waiting_.clear();
    settings_.reset();
    basis_.clear();
    progress_ = {};
    problem_.reset();
  }
  if (is_needed && !is_tried_) open(path());
}

void OpenStudy::open(const QString& path) {
  load({.path = path, .then = path.isEmpty() ? running() : nullptr});
}

void OpenStudy::start(const QString& path, const StudySettings& settings, const FlopList& flops) {
  load({path, [settings, flops](Study& study) { return study.plan(settings, flops); }, true,
        running()});
}

void OpenStudy::pause_or_resume() {
  is_busy() ? job_.cancel() : load({.path = path(), .then = running()});
}

void OpenStudy::add(const std::vector<StudyFlop>& flops, const QString& new_path, Consent consent) {
  // An open study that has gone missing must not come back with only these flops.
  load({new_path.isEmpty() ? path() : new_path,
        [flops, consent](Study& study) { return study.add(flops, consent); }, !new_path.isEmpty()});
  last_addition_ = {flops, new_path, consent};
}

bool OpenStudy::can_add_anyway() const {
  return last_addition_ && problem_ && (problem_->is(Fault::unlike) || is_conflict(*problem_));
}

void OpenStudy::add_anyway() {
  if (!can_add_anyway()) return;
  Addition again = *last_addition_;
  (is_conflict(*problem_) ? again.consent.replace : again.consent.mix) = true;
  add(again.flops, again.new_path, again.consent);
}

void OpenStudy::remove(const Flop& flop) {
  load({path(), [flop](Study& study) { return study.remove({flop}); }});
}

void OpenStudy::refine(const std::vector<Flop>& only, double accuracy) {
  const SolveOptions options{.accuracy = accuracy, .most_megabytes = most_megabytes_};
  load({.path = path(), .then = [this, only, options](Study& study, const JobContext& job) {
          return refine_study(study, only, options, delivery(job), job.stop);
        }});
  errand_ = {Errand::Kind::refining};
}

void OpenStudy::price(const FlopBetRules& rules) {
  const auto work = [this, rules, megabytes = most_megabytes_](Study& study,
                                                               const JobContext& job) {
    const auto finished = [&](const FlopGame& game, const GameValue& value,
                              const StudyProgress& progress) {
      job.deliver([this, game, value, progress] {
        auto more = std::make_shared<GameValues>(*values_);
        more->insert_or_assign(game, value);
        values_ = more;
        errand_->progress = progress;
        tab_.update();
      });
    };
    return price_flop_bets(study, rules, megabytes, finished, job.stop);
  };
  load({.path = path(), .then = work});
  errand_ = {Errand::Kind::pricing};
}

decltype(OpenStudy::Request::then) OpenStudy::running() {
  return [this, megabytes = most_megabytes_](Study& study, const JobContext& job) {
    return run_study(study, {}, megabytes, delivery(job), job.stop);
  };
}

AfterFlop OpenStudy::delivery(const JobContext& job) {
  return [this, &job](const StudyFlop& flop, const StudyProgress& progress) {
    job.deliver([this, flop, progress] { accept_flop(flop, progress); });
  };
}

void OpenStudy::load(const Request& request) {
  is_tried_ = true;
  problem_.reset();
  last_addition_.reset();
  errand_.reset();
  job_.start([this, request](const JobContext& job) {
    const Result<void> outcome = work_on(request, job);
    if (!outcome && !job.stop.stop_requested())
      job.deliver([this, error = outcome.error()] { problem_ = error; });
  });
}

// On the worker.
Result<void> OpenStudy::work_on(const Request& request, const JobContext& job) {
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
  if (!request.then) return {};
  study.set_patience({.stop = job.stop});  // A finished flop is worth a longer wait.
  return request.then(study, job);
}

void OpenStudy::accept(const QString& path, StudyContents contents) {
  basis_ = contents.settings       ? contents.settings->text()
           : contents.done.empty() ? ""
                                   : contents.done.front().basis;
  flops_ = arriving_ = {};
  for (StudyFlop& flop : contents.done)
    flops_.push_back(std::make_shared<const StudyFlop>(std::move(flop)));
  waiting_ = std::move(contents.waiting);
  settings_ =
      contents.settings ? std::make_shared<const StudySettings>(*contents.settings) : nullptr;
  values_ = std::make_shared<const GameValues>(std::move(contents.values));
  progress_ = {static_cast<int>(flops_.size()), static_cast<int>(flops_.size() + waiting_.size())};
  is_loaded_ = true;
  followed_path_ = path;
  path_.set(path);
  tab_.update();
}

void OpenStudy::accept_flop(const StudyFlop& flop, const StudyProgress& progress) {
  constexpr int kRefitEveryMs = 400;
  arriving_.push_back(std::make_shared<const StudyFlop>(flop));
  (errand_ ? errand_->progress : progress_) = progress;
  if (since_published_.elapsed() >= kRefitEveryMs) publish();
}

void OpenStudy::publish() {
  since_published_.start();
  for (const auto& arrived : std::exchange(arriving_, {})) {
    const Flop& flop = arrived->table.flop;
    std::erase_if(waiting_, [&](const WeightedFlop& listed) { return listed.flop == flop; });
    const auto [first, last] = std::ranges::equal_range(
        flops_, flop, std::greater(), [](const auto& each) { return each->table.flop; });
    flops_.insert(flops_.erase(first, last), arrived);
  }
  progress_.done = static_cast<int>(flops_.size());
  tab_.update();
}

}  // namespace explorer::ui
