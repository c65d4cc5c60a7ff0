#pragma once

#include "ui/design/playing_cards.hpp"
#include "ui/models/turn/turn_model.hpp"
#include "ui/page/view.hpp"
#include "ui/turn/hand_grid.hpp"

namespace explorer::ui {

// The solved strategy at one point of one turn card, and the way on down to the river.
class StrategyView : public View {
  Q_OBJECT

 public:
  explicit StrategyView(TurnModel& model);
  void set_watched(bool watched) override;

 protected:
  void refresh() override;

 private:
  const holdem::Position& position() const { return shown_->value.position; }
  QString trail() const;
  void show_answer();
  void show_hands();
  void offer_card(int place);

  TurnModel& model_;
  std::shared_ptr<const Task<StrategyWalk::Place, StrategyWalk::View>::Answer> shown_;
  PlayingCards* board_;
  Answer* answer_;
  Answer* pot_;
  QWidget* back_;
  HandGrid* grid_;
  PlayingCards* deck_;
  QWidget* deck_holder_;
  TableView* moves_;
  TableView* hands_;
  Panel* grid_panel_;
  Panel* hands_panel_;
};

}  // namespace explorer::ui
