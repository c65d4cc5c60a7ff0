#pragma once

#include "ui/models/blackjack/blackjack_model.hpp"
#include "ui/practice/practice_view.hpp"

namespace explorer::ui {

class BlackjackPracticeView : public PracticeView {
  Q_OBJECT

 public:
  BlackjackPracticeView(BlackjackModel& model, std::function<void()> show_grid,
                        std::function<void()> show_counting);

  void set_watched(bool watched) override;

 protected:
  void show_options() override;
  QString subject() const override;

 private:
  BlackjackModel& model_;
  QWidget* hand_options_;
  QWidget* counting_options_;
};

}  // namespace explorer::ui
