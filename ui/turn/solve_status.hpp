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

 private:
  Words words() const;
  void tell_of_file(Words& said) const;
  bool has_unfit_locks() const;
  void act();

  TurnModel& model_;
};

}  // namespace explorer::ui
