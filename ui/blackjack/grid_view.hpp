#pragma once

#include "ui/blackjack/hand_answer.hpp"
#include "ui/blackjack/sections.hpp"
#include "ui/design/charts/bar_chart.hpp"
#include "ui/page/view.hpp"

namespace explorer::ui {

// Each action's EV against one upcard, and what lies behind the hand in play.
class GridView : public View {
  Q_OBJECT

 public:
  explicit GridView(BlackjackModel& model);

 protected:
  void refresh() override;

 private:
  void show_dealer(const blackjack::Analysis& analysis);
  void explain(const HandInPlay& hand);

  BlackjackModel& model_;
  HandAnswer* answer_;
  Sections* sections_;
  BarChart* dealer_;
  Label* standing_;
  BarChart* draws_;
  TableView* actions_;
  Panel* dealer_panel_;
  Panel* hand_panel_;
};

}  // namespace explorer::ui
