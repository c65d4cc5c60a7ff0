#pragma once

#include <QElapsedTimer>

#include "core/holdem/study/study.hpp"
#include "ui/models/input.hpp"
#include "ui/models/tab_model.hpp"

namespace explorer::ui {

// Shared, so that handing a study's flops to a job copies none of them.
using StudyFlops = std::vector<std::shared_ptr<const holdem::StudyFlop>>;

// The open study: which file it is, and running, pausing and adding to it.
class OpenStudy : public QObject {
 public:
  explicit OpenStudy(TabModel& tab);

  // The file is read only once it is needed, and the example only then starts to fill.
  void follow(bool is_needed, double most_megabytes);

  // An empty path is the example. A file that cannot be used leaves the open study as it is.
  void open(const QString& path);
  void start(const QString& path, const holdem::StudySettings& settings,
             const holdem::FlopList& flops);
  // To the open study, or with a path to a new one.
  void add(const std::vector<holdem::StudyFlop>& flops, const QString& new_path = {});
  void add_anyway();  // The flops that were last refused for their settings.
  void pause_or_resume();

  const QString& path() const { return path_.value(); }
  const StudyFlops& flops() const { return flops_; }
  const std::string& basis() const { return basis_; }
  const holdem::StudyProgress& progress() const { return progress_; }
  bool is_loaded() const { return is_loaded_; }
  bool is_busy() const { return job_.is_running(); }
  const std::optional<Error>& problem() const { return problem_; }

 private:
  struct Request {
    QString path;
    std::function<Result<void>(holdem::Study&)> change;
    bool may_create = false;
    bool then_runs = false;
  };

  void load(const Request& request);
  Result<void> work_on(const Request& request, double megabytes, const JobContext& job);
  void accept(const QString& path, holdem::StudyContents contents);
  void accept_flop(const holdem::StudyFlop& flop, const holdem::StudyProgress& progress);
  void publish();

  TabModel& tab_;
  PlainInput<QString> path_;
  std::optional<QString> followed_path_;  // The last that was read, or tried.
  bool is_tried_ = false;
  bool is_loaded_ = false;
  StudyFlops flops_;
  StudyFlops arriving_;  // Held back, so that a fast run does not refit at every flop.
  std::string basis_;
  holdem::StudyProgress progress_;
  std::optional<Error> problem_;
  std::optional<Request> mixed_;
  double most_megabytes_ = 0;
  QElapsedTimer since_published_;
  Job job_;
};

}  // namespace explorer::ui
