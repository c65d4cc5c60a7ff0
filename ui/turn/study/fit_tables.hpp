#pragma once

#include "core/holdem/study/comparison.hpp"
#include "ui/design/charts/bar_chart.hpp"
#include "ui/design/charts/line_chart.hpp"
#include "ui/turn/words.hpp"

namespace explorer::ui {

struct FitTables {
  Q_DECLARE_TR_FUNCTIONS(FitTables)

 public:
  static Table terms(const holdem::Fit& fit, const TurnWords::Style& style);
  static Table worst(const holdem::Fit& fit, const TurnWords::Style& style);
  static Table differences(const holdem::Comparison& comparison, holdem::Measure measure,
                           const TurnWords::Style& style);
  // Of one fit, or of two on the same terms.
  static Plot coefficients(const std::vector<const holdem::Fit*>& fits,
                           const TurnWords::Style& style);
  static QColor side_color(std::size_t side);
  static Bars bet_mixes(const holdem::Regression& regression);
  static QString summary(const holdem::Fit& fit);
};

}  // namespace explorer::ui
