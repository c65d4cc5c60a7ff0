#pragma once

#include "ui/models/blackjack/betting_model.hpp"
#include "ui/practice/stage.hpp"

namespace explorer::ui {

struct Hourly {
  Q_DECLARE_TR_FUNCTIONS(Hourly)

 public:
  // For losses that are a share of `units` a round.
  static Stage::Terms terms(const QString& share, const BettingModel& betting, double units);
};

}  // namespace explorer::ui
