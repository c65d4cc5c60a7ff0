#pragma once

#include <QElapsedTimer>
#include <memory>

#include "core/holdem/study/study.hpp"
#include "ui/common/inputs.hpp"
#include "ui/common/job.hpp"
#include "ui/common/labels.hpp"

class QProgressBar;
class QPushButton;

namespace explorer::ui {

// Shared, so that handing a study's flops to a job copies none of them.
using StudyFlops = std::vector<std::shared_ptr<const holdem::StudyFlop>>;

// The open study: which file it is, and running, pausing and adding to it.
class StudyBar : public QWidget {
  Q_OBJECT

 public:
  StudyBar(JobRunner& runner, Inputs& inputs);

  const StudyFlops& flops() const { return flops_; }
  void set_memory_limit(double megabytes) { most_megabytes_ = megabytes; }

  // An empty path is the example. A file that cannot be used leaves the open study as it is.
  void open(const QString& path);
  void start(const QString& path, const holdem::StudySettings& settings,
             const holdem::FlopList& flops);
  void add(const std::vector<holdem::StudyFlop>& flops);
  void say_problem(const QString& problem);

 signals:
  void flops_changed();
  void new_study_wanted();

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  struct Request {
    std::function<Result<void>(holdem::Study&)> change;
    bool may_create = false;
    bool then_runs = false;
  };
  void load(const QString& path, const Request& request);
  void accept(const QString& path, holdem::StudyContents contents);
  void accept_flop(const holdem::StudyFlop& flop, const holdem::StudyProgress& progress);
  void refuse(const Error& error);
  void show_status();

  Inputs& inputs_;
  Job* job_;
  QString path_;
  bool loaded_ = false;
  StudyFlops flops_;
  holdem::StudyProgress progress_;
  double most_megabytes_ = 4000;
  std::function<void()> add_anyway_;
  QElapsedTimer since_announced_;
  Note* name_;
  Note* status_;
  Note* problem_;
  QProgressBar* bar_;
  QPushButton* pause_;
  QPushButton* mix_;
};

}  // namespace explorer::ui
