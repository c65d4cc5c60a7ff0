#pragma once

#include "ui/design/panel.hpp"
#include "ui/design/tables/table_view.hpp"
#include "ui/models/turn/strategy_walk.hpp"

namespace explorer::ui {

// One decision by kind of hand, by hand, or by what each move is worth to each hand.
class StrategyDetails : public Panel {
  Q_OBJECT

 public:
  explicit StrategyDetails(StrategyWalk& walk);

  void show_position(std::shared_ptr<const holdem::Position> shown, const holdem::Seats& seats);

 private:
  StrategyDetails(StrategyWalk& walk, QBoxLayout* body);

  StrategyWalk& walk_;
  std::shared_ptr<const holdem::Position> position_;
  holdem::Seats seats_;
  std::optional<holdem::HandClass> listed_;
  TableView* kinds_;
  TableView* hands_;
  TableView* move_evs_;
  Note* worst_;
};

}  // namespace explorer::ui
