#pragma once

#include "core/holdem/study/regression.hpp"
#include "ui/design/charts/line_chart.hpp"

namespace explorer::ui {

struct FitTables {
  Q_DECLARE_TR_FUNCTIONS(FitTables)

 public:
  static Table terms(const holdem::Fit& fit, holdem::Measure measure);
  static Table worst(const holdem::Fit& fit, holdem::Measure measure);
  static Plot coefficients(const holdem::Fit& fit, holdem::Measure measure);
  static QString summary(const holdem::Fit& fit);
};

}  // namespace explorer::ui
