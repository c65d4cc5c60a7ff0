#pragma once

#include <QCoreApplication>

#include "core/practice/summary.hpp"
#include "ui/design/charts/line_chart.hpp"

namespace explorer::ui {

// Losses are shown as a percentage of `base`.
struct ProgressPlot {
  Q_DECLARE_TR_FUNCTIONS(ProgressPlot)

 public:
  static Plot plot(const practice::Progress& progress, double base);
  static Table table(const practice::Progress& progress, double base);
};

}  // namespace explorer::ui
