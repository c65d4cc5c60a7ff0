#pragma once

#include <QCoreApplication>

#include "ui/design/charts/line_chart.hpp"
#include "ui/design/charts/tier_chart.hpp"
#include "ui/models/blackjack/betting_model.hpp"

namespace explorer::ui {

struct BettingPlots {
  Q_DECLARE_TR_FUNCTIONS(BettingPlots)

 public:
  static Tiers ramp(const BettingModel::Figures& figures, double spread);
  static Table count_table(const BettingModel::Bets& bets);
  static Plot fan(const BettingModel::Figures& figures);
  static Table fan_table(const std::vector<blackjack::FanPoint>& fan);
};

}  // namespace explorer::ui
