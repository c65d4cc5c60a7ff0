#pragma once

#include "ui/design/field.hpp"
#include "ui/design/labels.hpp"
#include "ui/design/layout.hpp"
#include "ui/models/video_poker/video_poker_model.hpp"

namespace explorer::ui {

// What a coin is worth, how fast coins are bet, and how the meter grows.
class MoneyForm : public Form {
  Q_OBJECT

 public:
  explicit MoneyForm(VideoPokerModel& model);

  void refresh();
  QString summary() const;

 private:
  VideoPokerModel& model_;
  QWidget* coin_ = nullptr;
  Field* meter_start_ = nullptr;
  Field* meter_mean_ = nullptr;
  Note* meter_answer_;
};

}  // namespace explorer::ui
