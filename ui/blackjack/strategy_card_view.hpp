#pragma once

#include "ui/blackjack/hand_answer.hpp"
#include "ui/blackjack/sections.hpp"
#include "ui/page/view.hpp"

class QLayout;

namespace explorer::ui {

// The best action of every hand against every upcard.
class StrategyCardView : public View {
  Q_OBJECT

 public:
  StrategyCardView(BlackjackModel& model, QLayout* paper_actions);

 protected:
  void refresh() override;

 private:
  BlackjackModel& model_;
  HandAnswer* answer_;
  Sections* sections_;
  Note* exceptions_;
};

}  // namespace explorer::ui
