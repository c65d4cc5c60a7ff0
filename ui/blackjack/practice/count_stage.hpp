#pragma once

#include <QTimer>

#include "core/blackjack/practice/counting_drill.hpp"
#include "ui/design/labels.hpp"
#include "ui/models/blackjack/blackjack_model.hpp"
#include "ui/practice/stage.hpp"

namespace explorer::ui {

class Field;
class PlayingCards;

// Cards go by one at a time, and then the count and the bet are typed.
class CountStage : public Stage {
  Q_OBJECT

 public:
  CountStage(BlackjackModel& model, std::function<void()> show_counting);

  bool shows(const practice::Question& question) const override;
  void show_asked(const Asked& asked) override;
  QString prompt(const Asked& asked) const override;
  QString keys(const Asked& asked) const override;
  Lesson lesson(const Asked& asked) const override;
  Terms terms(const Asked& asked) const override;
  QString leak(const Asked& asked, const practice::Answer& example) const override;
  QString analyzer(const Asked& asked) const override;
  void open_analyzer(const Asked& asked) override;
  void confirm() override;
  void take_keyboard() override;

 protected:
  void hideEvent(QHideEvent* event) override;

 private:
  enum class Phase : std::uint8_t { ready, running, typing };

  static QString part_name(blackjack::CountPart part);
  void start_run();
  void show_next_card();
  void show_phase();
  Result<double> read(blackjack::CountPart part);  // It marks the field if it is bad.
  void leave_field(blackjack::CountPart part);

  BlackjackModel& model_;
  std::function<void()> show_counting_;
  PlayingCards* cards_;
  QLabel* start_;
  QLabel* decks_;
  QPushButton* go_;
  EnumArray<blackjack::CountPart, Field*, 3> fields_;
  EnumArray<blackjack::CountPart, QWidget*, 3> field_rows_;
  QTimer beat_;
  Phase phase_ = Phase::ready;
  int number_ = -1;  // Of the question that is shown.
  int cards_seen_ = 0;
  bool starts_at_once_ = false;  // The player has just answered, and so is there.
};

}  // namespace explorer::ui
