#pragma once

#include "ui/models/blackjack/blackjack_model.hpp"
#include "ui/page/page.hpp"

namespace explorer::ui {

class BlackjackSidebar;
class StrategyCardView;

class BlackjackPage : public Page {
  Q_OBJECT

 public:
  explicit BlackjackPage(BlackjackModel& model);

  void open_strategy(const QString& path);

 protected:
  void show_inputs() override;

 private:
  BlackjackModel& model_;
  BlackjackSidebar* sidebar_;
  StrategyCardView* card_;
};

}  // namespace explorer::ui
