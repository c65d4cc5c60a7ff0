#pragma once

#include "ui/models/video_poker/video_poker_model.hpp"
#include "ui/practice/practice_view.hpp"

namespace explorer::ui {

class PokerPracticeView : public PracticeView {
  Q_OBJECT

 public:
  PokerPracticeView(VideoPokerModel& model, std::function<void()> show_hand);

 protected:
  QString subject() const override;

 private:
  VideoPokerModel& model_;
};

}  // namespace explorer::ui
