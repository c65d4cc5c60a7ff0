#pragma once

#include "ui/design/playing_cards.hpp"
#include "ui/design/tables/table_view.hpp"
#include "ui/models/video_poker/video_poker_model.hpp"
#include "ui/page/view.hpp"

namespace explorer::ui {

// What to hold, and what every hold is worth.
class HandView : public View {
  Q_OBJECT

 public:
  explicit HandView(VideoPokerModel& model);

 protected:
  void refresh() override;

 private:
  void show_hold(const DealtHand& hand);
  DeckLayout deck() const { return {model_.game.value().deck.size()}; }

  VideoPokerModel& model_;
  PlayingCards* cards_;
  Answer* hold_;
  Answer* worth_;
  Answer* cost_;
  PlayingCards* deck_;
  TableView* best_holds_;
  TableView* holds_;
};

}  // namespace explorer::ui
