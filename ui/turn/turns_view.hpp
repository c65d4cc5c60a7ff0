#pragma once

#include "ui/models/turn/turn_model.hpp"
#include "ui/page/view.hpp"

namespace explorer::ui {

// A view of one flop's 49 turns.
class TurnsView : public View {
  Q_OBJECT

 signals:
  void turn_picked(explorer::Card turn);
  void strategy_wanted();

 protected:
  explicit TurnsView(TurnModel& model) : model_(model) {}

  // If it has none, it shows why.
  bool has_turns();

  TurnModel& model_;
};

}  // namespace explorer::ui
