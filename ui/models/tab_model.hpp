#pragma once

#include "ui/models/inputs.hpp"
#include "ui/models/job.hpp"

namespace explorer::ui {

// One tab's inputs, jobs and results, with no widget. After any change `follow_inputs` says again
// what each result should be of, and only those that differ are computed.
class TabModel : public QObject {
  Q_OBJECT

 public:
  Inputs& inputs() { return inputs_; }
  const Inputs& inputs() const { return inputs_; }
  JobRunner& runner() const { return runner_; }

  void update();

 signals:
  void changed();  // A result, or how one stands.

 protected:
  explicit TabModel(JobRunner& runner);

  virtual void follow_inputs() = 0;

 private:
  JobRunner& runner_;
  Inputs inputs_;
  bool is_updating_ = false;
  bool is_outdated_ = false;
};

}  // namespace explorer::ui
