#pragma once

#include "core/video_poker/practice/hold_drill.hpp"
#include "ui/design/labels.hpp"
#include "ui/models/video_poker/video_poker_model.hpp"
#include "ui/practice/stage.hpp"

namespace explorer::ui {

class PlayingCards;

// Five cards, of which some are held before the draw.
class HoldStage : public Stage {
  Q_OBJECT

 public:
  HoldStage(VideoPokerModel& model, std::function<void()> show_hand);

  bool shows(const practice::Question& /*question*/) const override { return true; }
  void show_asked(const Asked& asked) override;
  QString prompt(const Asked& asked) const override;
  QString keys(const Asked& asked) const override;
  Lesson lesson(const Asked& asked) const override;
  Terms terms(const Asked& asked) const override;
  QString leak(const Asked& asked, const practice::Answer& example) const override;
  QString analyzer(const Asked& asked) const override;
  void open_analyzer(const Asked& asked) override;
  void confirm() override;

 private:
  void toggle(int place);
  QString cost_sentence(const Asked& asked) const;
  QString card_line(const video_poker::HoldQuestion& question) const;

  VideoPokerModel& model_;
  std::function<void()> show_hand_;
  PlayingCards* cards_;
  std::array<QLabel*, 5> marks_{};
  QPushButton* draw_;
  int number_ = -1;  // Of the question that is shown.
  video_poker::Hold held_ = 0;
};

}  // namespace explorer::ui
