#pragma once

#include <QElapsedTimer>

#include "core/holdem/study/flop_bet_rules.hpp"
#include "ui/models/input.hpp"
#include "ui/models/tab_model.hpp"

namespace explorer::ui {

// Shared, so that handing a study's flops to a job copies none of them.
using StudyFlops = std::vector<std::shared_ptr<const holdem::StudyFlop>>;

// An open study: which file it is, and running, pausing and changing it. One thing is done to it at
// a time, so a change pauses a run.
class OpenStudy : public QObject {
 public:
  // Solves beside those of the waiting flops.
  struct Errand {
    enum class Kind : std::uint8_t { refining, pricing };
    Kind kind = Kind::refining;
    holdem::StudyProgress progress;
  };

  OpenStudy(TabModel& tab, const QString& input);

  // The file is read only once it is needed, and the example only then starts to fill.
  void follow(bool is_needed, double most_megabytes);

  // An empty path is the example. A file that cannot be used leaves the open study as it is.
  void open(const QString& path);
  void start(const QString& path, const holdem::StudySettings& settings,
             const holdem::FlopList& flops);
  void pause_or_resume();

  // To the open study, or with a path to a new one.
  void add(const std::vector<holdem::StudyFlop>& flops, const QString& new_path = {},
           holdem::Consent consent = {});
  // The flops that were last refused, with consent to what they were refused for.
  bool can_add_anyway() const;
  void add_anyway();
  void remove(const holdem::Flop& flop);
  void refine(const std::vector<holdem::Flop>& only, double accuracy);
  void price(const holdem::FlopBetRules& rules);

  const QString& path() const { return path_.value(); }
  const StudyFlops& flops() const { return flops_; }
  const holdem::FlopList& waiting() const { return waiting_; }
  const std::shared_ptr<const holdem::StudySettings>& settings() const { return settings_; }
  bool is_solved_here() const { return settings_ && !settings_->equity_only; }
  const std::shared_ptr<const holdem::GameValues>& values() const { return values_; }
  const std::string& basis() const { return basis_; }
  const holdem::StudyProgress& progress() const { return progress_; }
  const Errand* errand() const { return errand_ && is_busy() ? &*errand_ : nullptr; }
  bool is_loaded() const { return is_loaded_; }
  bool is_busy() const { return job_.is_running(); }
  const std::optional<Error>& problem() const { return problem_; }

 private:
  struct Request {
    QString path;
    std::function<Result<void>(holdem::Study&)> change;
    bool may_create = false;
    // Slow work, once the study is shown.
    std::function<Result<void>(holdem::Study&, const JobContext&)> then;
  };
  struct Addition {
    std::vector<holdem::StudyFlop> flops;
    QString new_path;
    holdem::Consent consent;
  };

  decltype(Request::then) running();
  holdem::AfterFlop delivery(const JobContext& job);
  void load(const Request& request);
  Result<void> work_on(const Request& request, const JobContext& job);
  void accept(const QString& path, holdem::StudyContents contents);
  void accept_flop(const holdem::StudyFlop& flop, const holdem::StudyProgress& progress);
  void publish();

  TabModel& tab_;
  PlainInput<QString> path_;
  std::optional<QString> followed_path_;  // The last that was read, or tried.
  bool is_tried_ = false;
  bool is_loaded_ = false;
  StudyFlops flops_;     // Highest first.
  StudyFlops arriving_;  // Held back, so that a fast run does not refit at every flop.
  holdem::FlopList waiting_;
  std::shared_ptr<const holdem::StudySettings> settings_;
  std::shared_ptr<const holdem::GameValues> values_;
  std::string basis_;
  holdem::StudyProgress progress_;
  std::optional<Errand> errand_;
  std::optional<Error> problem_;
  std::optional<Addition> last_addition_;
  double most_megabytes_ = 0;
  QElapsedTimer since_published_;
  Job job_;
};

}  // namespace explorer::ui
