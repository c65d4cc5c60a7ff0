#pragma once

#include <QCoreApplication>

#include "ui/common/line_chart.hpp"
#include "ui/video_poker/scene.hpp"

namespace explorer::ui {

// In both, point i of the first line is step i of the curve.
struct CurvePlots {
  Q_DECLARE_TR_FUNCTIONS(CurvePlots)

 public:
  static Plot payout_by_frequency(const PokerScene& scene, bool whole_curve,
                                  const std::vector<video_poker::Overtake>& big_steps);
  static Plot by_strategy_value(const PokerScene& scene, bool whole_curve);

 private:
  static Plot common(const PokerScene& scene, bool whole_curve,
                     const std::function<double(const video_poker::Step&)>& x_of);
};

}  // namespace explorer::ui
