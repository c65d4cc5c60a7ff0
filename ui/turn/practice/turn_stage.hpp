#pragma once

#include "ui/design/labels.hpp"
#include "ui/models/turn/turn_model.hpp"
#include "ui/practice/stage.hpp"

namespace explorer::ui {

class PlayingCards;
class ReplyButtons;

// A flop and a turn, to be judged for the bettor.
class TurnStage : public Stage {
  Q_OBJECT

 public:
  TurnStage(TurnModel& model, std::function<void()> show_strategy,
            std::function<void()> show_cards);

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
  static QString claims_text(const std::vector<holdem::TurnClaim>& claims);
  static QString factors_text(holdem::FactorSet factors);
  static std::vector<Cell> change_row(const holdem::TurnQuestion::Change& change,
                                      holdem::TurnClaim more, holdem::TurnClaim given);
  QString factors_line(const holdem::TurnQuestion& question) const;
  QString bettor() const;
  bool has_strategy() const;

  TurnModel& model_;
  std::function<void()> show_strategy_;
  std::function<void()> show_cards_;
  PlayingCards* flop_;
  PlayingCards* turn_;
  ReplyButtons* replies_;
};

}  // namespace explorer::ui
