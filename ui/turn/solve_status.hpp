#pragma once

#include "ui/design/status_line.hpp"
#include "ui/models/turn/turn_model.hpp"

namespace explorer::ui {

// How far the solve is, and the click that starts or stops it.
class SolveStatus : public StatusLine {
  Q_OBJECT

 public:
  explicit SolveStatus(TurnModel& model);
  void refresh();

  static QString duration(double seconds);

 private:
  Words words() const;

  TurnModel& model_;
};

}  // namespace explorer::ui
