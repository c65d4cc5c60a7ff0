#pragma once

#include "ui/design/charts/line_chart.hpp"
#include "ui/models/video_poker/bankroll_model.hpp"

namespace explorer::ui {

struct BankrollPlots {
  Q_DECLARE_TR_FUNCTIONS(BankrollPlots)

 public:
  static Plot final_bankroll(const BankrollModel::Trip& trip, const BankrollModel::Risks& risks);
  static Plot royals_by_hours(const BankrollModel::Wait& wait);
  static Plot tournament(const video_poker::TargetChances& found);  // Point i is try i.
};

}  // namespace explorer::ui
