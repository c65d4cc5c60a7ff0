#pragma once

#include "core/video_poker/risk/meter.hpp"
#include "ui/design/charts/axis.hpp"

namespace explorer::ui {

// A logarithmic scale of strategy values with a place of its own for 0.
struct LogScale {
  static constexpr double kLeast = 100;
  static constexpr double kMost = 20e6;
  static constexpr double kZeroPlace = 1.7;

  static double place(double value);  // log10, between kZeroPlace and there for small values.
  static Axis axis(double most);
};

// The sliders' stops, at numbers that read well.
std::vector<double> strategy_stops();
std::vector<double> meter_stops(video_poker::MeterRange meters);

}  // namespace explorer::ui
