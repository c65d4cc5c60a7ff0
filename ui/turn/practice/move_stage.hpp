#pragma once

#include "ui/design/labels.hpp"
#include "ui/models/turn/turn_model.hpp"
#include "ui/practice/stage.hpp"

namespace explorer::ui {

class PlayingCards;
class ReplyButtons;

// A hand at a decision, with the board and the moves that led there.
class MoveStage : public Stage {
  Q_OBJECT

 public:
  MoveStage(TurnModel& model, std::function<void()> show_strategy);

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
  QString history(const holdem::Position& position) const;
  QString cost_sentence(const Asked& asked) const;
  static QString kind_line(const holdem::MoveQuestion& question);
  static QString slip(const std::string& kind);

  TurnModel& model_;
  std::function<void()> show_strategy_;
  PlayingCards* hand_;
  PlayingCards* board_;
  Label* stakes_;
  Note* history_;
  ReplyButtons* replies_;
};

}  // namespace explorer::ui
