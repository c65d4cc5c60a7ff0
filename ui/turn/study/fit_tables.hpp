#pragma once

#include "core/holdem/study/regression.hpp"
#include "ui/design/charts/line_chart.hpp"
#include "ui/turn/words.hpp"

namespace explorer::ui {

struct FitTables {
  Q_DECLARE_TR_FUNCTIONS(FitTables)

 public:
  static Table terms(const holdem::Fit& fit, const TurnWords::Style& style);
  static Table worst(const holdem::Fit& fit, const TurnWords::Style& style);
  static Plot coefficients(const holdem::Fit& fit, const TurnWords::Style& style);
  static QString summary(const holdem::Fit& fit);
};

}  // namespace explorer::ui
