#pragma once

#include "core/video_poker/advice/changes.hpp"
#include "core/video_poker/machine/wheel.hpp"
#include "ui/design/charts/line_chart.hpp"
#include "ui/models/video_poker/play.hpp"

namespace explorer::ui {

// The curve, and what is drawn beside it.
struct CurveScene {
  Play play;
  std::optional<double> ghost;  // The meter at which the drag began.
  const video_poker::Analysis* pinned = nullptr;
  bool is_whole = false;
  double cash_back = 0;
};

// In the first two, point i of the first line is step i of the curve. The axes hold every meter of
// the slider, and widen only for a point that lies beyond them.
struct CurvePlots {
  Q_DECLARE_TR_FUNCTIONS(CurvePlots)

 public:
  static Plot payout_by_frequency(const CurveScene& scene,
                                  const std::vector<video_poker::Change>& labelled);
  static Plot by_strategy_value(const CurveScene& scene);
  // The request's strategy value is the chase.
  static Plot by_wheel(const Play& chase, double cash_back, const video_poker::WheelSweep& sweep);

 private:
  static Plot::Guide break_even(double cash_back);
  static Plot common(const CurveScene& scene,
                     const std::function<double(const video_poker::Step&)>& x_of);
};

}  // namespace explorer::ui
