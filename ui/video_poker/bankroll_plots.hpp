#pragma once

#include "ui/design/charts/line_chart.hpp"
#include "ui/models/video_poker/bankroll_model.hpp"

namespace explorer::ui {

struct BankrollPlots {
  Q_DECLARE_TR_FUNCTIONS(BankrollPlots)

 public:
  static constexpr int kMostRoyals = 3;

  static Table risks(const BankrollModel::Trip& trip, const video_poker::RiskComparison& both);
  static Plot final_bankroll(const BankrollModel::Trip& trip,
                             const video_poker::BankrollBins& bins);
  static Plot royals_by_hours(const BankrollModel::Wait& wait);
  static QString royals(int at_least);
};

}  // namespace explorer::ui
