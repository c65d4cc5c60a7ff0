#pragma once

#include "ui/design/legend.hpp"
#include "ui/models/turn/turn_model.hpp"
#include "ui/page/view.hpp"
#include "ui/turn/hand_grid.hpp"
#include "ui/turn/strategy_details.hpp"
#include "ui/turn/strategy_line.hpp"

namespace explorer::ui {

// The solved strategy at any point of the tree, with and without the locks.
class StrategyView : public View {
  Q_OBJECT

 public:
  explicit StrategyView(TurnModel& model);
  void set_watched(bool watched) override;

 protected:
  void refresh() override;

 private:
  bool shows_before() const;
  const holdem::Position& position() const;
  void show_why_not();
  void show_ev();
  void show_decision();
  void show_interlude();
  void ask_for_lock();

  TurnModel& model_;
  ShownWalk shown_;
  StrategyLine* line_;
  Answer* ev_;
  HandGrid* grid_;
  Legend* legend_;
  QPushButton* before_;
  QPushButton* after_;
  TableView* moves_;
  QWidget* lock_;
  PlayingCards* deck_;
  QWidget* go_back_;
  Panel* grid_panel_;
  Panel* moves_panel_;
  StrategyDetails* details_;
  Panel* interlude_;  // Where nobody acts: the cards to deal, or the way back.
  QWidget* decision_ = nullptr;
};

}  // namespace explorer::ui
