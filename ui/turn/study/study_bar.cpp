#include "ui/turn/study/study_bar.hpp"

#include <QDir>
#include <QProgressBar>
#include <QStandardPaths>

#include "core/common/files.hpp"
#include "core/common/try.hpp"
#include "ui/common/file_dialogs.hpp"
#include "ui/common/format.hpp"
#include "ui/common/layout.hpp"

namespace explorer::ui {
namespace {

using namespace holdem;

// The example is only a cache, so one that is damaged or of other settings is made again.
Result<Study> open_example(const QString& folder, const Patience& patience) {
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

StudyBar::StudyBar(JobRunner& runner, Inputs& inputs)
    : inputs_(inputs),
      job_(new Job(runner, this)),
      name_(new Note(Note::Tone::heading)),
      status_(new Note(Note::Tone::plain)),
      problem_(new Note(Note::Tone::error)),
      bar_(new QProgressBar),
      pause_(button(
          "pause-study", {}, this,
          [this] { job_->is_running() ? job_->cancel() : load(path_, {.then_runs = true}); })),
      mix_(button("mix-study", tr("Add them anyway"), this, [this] { add_anyway_(); })) {
  name_->setObjectName("study-name");
  status_->setObjectName("study-status");
  status_->setWordWrap(false);
  problem_->setObjectName("study-problem");
  bar_->setTextVisible(false);
  bar_->setAccessibleName(tr("Progress"));
  mix_->hide();
  inputs.add("study", {[this] { return path_; },
                       {},
                       [this](const QVariant& path) {
                         job_->abandon();
                         path_ = path.toString();
                         loaded_ = false;
                         flops_.clear();
                         progress_ = {};
                         emit flops_changed();
                         if (isVisible()) open(path_);
                       }});
  auto* open_file = button("open-study", tr("Open…"), this, [this] {
    if (const QString path =
            ask_open_path(this, tr("Studies (*.study *.sqlite *.db);;All files (*)"));
        !path.isEmpty())
      open(path);
  });
  setLayout(column_of(
      {row_of({{name_, 1},
               button("new-study", tr("New study…"), this, [this] { emit new_study_wanted(); }),
               open_file,
               button("example-study", tr("Example"), this, [this] { open({}); })}),
       row_of({pause_, {bar_, 1}, status_}), row_of({{problem_, 1}, mix_})}));
  connect(job_, &Job::state_changed, this, [this] {
    show_status();
    if (!job_->is_busy()) emit flops_changed();
  });
  connect(job_, &Job::out_of_memory, this,
          [this] { problem_->say(tr("The machine ran out of memory.")); });
  since_announced_.start();
  show_status();
}

void StudyBar::showEvent(QShowEvent* /*event*/) {
  if (!loaded_) open(path_);
}

void StudyBar::open(const QString& path) { load(path, {.then_runs = path.isEmpty()}); }

void StudyBar::start(const QString& path, const StudySettings& settings, const FlopList& flops) {
  load(path, {[settings, flops](Study& study) { return study.plan(settings, flops); }, true, true});
}

void StudyBar::add(const std::vector<StudyFlop>& flops) {
  const QString path = path_.isEmpty()
                           ? ask_save_path(this, "reports.study", tr("Studies (*.study)"), false)
                           : path_;
  if (path.isEmpty()) return;
  // An open study that has gone missing must not come back with only these flops.
  const auto add_to_path = [this, path, flops, is_new = path_.isEmpty()](bool mixed) {
    load(path, {.change = [flops, mixed](Study& study) { return study.add(flops, mixed); },
                .may_create = is_new});
  };
  add_anyway_ = [add_to_path] { add_to_path(true); };
  add_to_path(false);
}

void StudyBar::load(const QString& path, const Request& request) {
  loaded_ = true;
  say_problem({});
  job_->start([this, path, request, megabytes = most_megabytes_,
               cache = QStandardPaths::writableLocation(QStandardPaths::CacheLocation)](
                  const JobContext& job) {
    const auto outcome = [&]() -> Result<void> {
      const auto file = path_from_utf8(path.toStdString());
      const Patience brief{std::chrono::seconds(3), job.stop};
      EXPLORER_TRY(Study study, path.isEmpty()       ? open_example(cache, brief)
                                : request.may_create ? Study::open_or_create(file, brief)
                                                     : Study::open(file, brief));
      if (request.change) {
        EXPLORER_CHECK(request.change(study));
      }
      EXPLORER_TRY(StudyContents contents, study.read());
      job.deliver([this, path, read = std::make_shared<StudyContents>(std::move(contents))] {
        accept(path, std::move(*read));
      });
      if (!request.then_runs) return {};
      study.set_patience({.stop = job.stop});  // A finished flop is worth a longer wait.
      return run_study(
          study, {}, megabytes,
          [&](const StudyFlop& flop, const StudyProgress& progress) {
            job.deliver([this, flop, progress] { accept_flop(flop, progress); });
          },
          job.stop);
    }();
    if (!outcome && !job.stop.stop_requested())
      job.deliver([this, error = outcome.error()] { refuse(error); });
  });
}

void StudyBar::accept(const QString& path, StudyContents contents) {
  // Hovering over the name gives the settings.
  const std::string basis = contents.settings       ? contents.settings->text()
                            : contents.done.empty() ? ""
                                                    : contents.done.front().basis;
  name_->setToolTip(tooltip(qt_text(basis)));
  flops_.clear();
  for (StudyFlop& flop : contents.done)
    flops_.push_back(std::make_shared<const StudyFlop>(std::move(flop)));
  progress_ = {static_cast<int>(flops_.size()),
               static_cast<int>(flops_.size() + contents.waiting.size())};

  if (std::exchange(path_, path) != path) emit inputs_.changed();
  show_status();
  emit flops_changed();
}

void StudyBar::accept_flop(const StudyFlop& flop, const StudyProgress& progress) {
  constexpr int kRefitEveryMs = 400;
  flops_.push_back(std::make_shared<const StudyFlop>(flop));
  progress_ = progress;
  if (since_announced_.elapsed() < kRefitEveryMs) return;
  since_announced_.start();
  show_status();
  emit flops_changed();
}

void StudyBar::say_problem(const QString& problem) {
  problem_->say(problem);
  mix_->hide();
}

void StudyBar::refuse(const Error& error) {
  const bool about_settings = error.field == "mix" || error.field == "settings";
  problem_->say(about_settings ? translated(error.cause) : described(error));
  mix_->setVisible(error.field == "mix");
}

void StudyBar::show_status() {
  const bool running = job_->is_running();
  name_->say(path_.isEmpty()
                 ? tr("Example: exact equity on all 1,755 flops, with the example ranges")
                 : QFileInfo(path_).fileName());
  pause_->setText(running ? tr("Pause") : tr("Resume"));
  pause_->setEnabled(running || progress_.done < progress_.total || job_->was_cancelled());
  bar_->setRange(0, std::max(1, progress_.total));
  bar_->setValue(progress_.done);
  const double seconds = progress_.seconds_left;
  const QString left = seconds < 120    ? tr("%1 s left").arg(fixed(seconds, 0))
                       : seconds < 7200 ? tr("%1 min left").arg(fixed(seconds / 60, 0))
                                        : tr("%1 h left").arg(fixed(seconds / 3600, 1));
  status_->say(tr("%1 of %2 flops").arg(fixed(progress_.done, 0), fixed(progress_.total, 0)) +
               (running && seconds > 0 ? " · " + left : QString()));
}

}  // namespace explorer::ui
