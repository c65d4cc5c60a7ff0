#pragma once

#include "ui/design/labels.hpp"
#include "ui/models/blackjack/blackjack_model.hpp"
#include "ui/practice/stage.hpp"

namespace explorer::ui {

class PlayingCards;
class ReplyButtons;

// A hand against an upcard, with or without a count.
class HandStage : public Stage {
  Q_OBJECT

 public:
  HandStage(BlackjackModel& model, std::function<void()> show_grid);

  bool shows(const practice::Question& question) const override;
  void show_asked(const Asked& asked) override;
  QString prompt(const Asked& asked) const override;
  QString keys(const Asked& asked) const override;
  Lesson lesson(const Asked& asked) const override;
  Terms terms(const Asked& asked) const override;
  QString leak(const Asked& asked, const practice::Answer& example) const override;
  QString analyzer(const Asked& asked) const override;
  void open_analyzer(const Asked& asked) override;

 private:
  static QString choice_name(const std::string& text);
  static QString index_line(const blackjack::IndexPlay& play, const blackjack::CardSays& card);
  static QString card_line(const blackjack::HandQuestion& question);
  QString cost_sentence(const Asked& asked) const;

  BlackjackModel& model_;
  std::function<void()> show_grid_;
  PlayingCards* hand_;
  PlayingCards* upcard_;
  QLabel* count_name_;
  QLabel* count_;
  ReplyButtons* replies_;
};

}  // namespace explorer::ui
