#pragma once

// The wheel's prizes are progressive too. The higher they are, the more a chase throws away.

#include <stop_token>

#include "core/video_poker/analysis.hpp"

namespace explorer::video_poker {

struct WheelPoint {
  double mean = 0;
  double best_return = 0;
  double chase_return = 0;
  double chase_royal_chance = 0;
  // The least that it costs here to get royals as often as the chase does at the game's own mean.
  double cost_of_same_rate = 0;

  double cost() const { return best_return - chase_return; }
};

struct WheelSweep {
  std::vector<WheelPoint> points;  // From half the game's own mean to past break-even, rising.
  // The least mean at which best play and the cash back return the bet. None if no mean within the
  // limits does.
  std::optional<double> break_even_mean;
};

// The chase plays as if the royal paid `strategy_royal`, with the best holds for each mean.
Result<WheelSweep> sweep_wheel(const Analysis& analysis, double strategy_royal,
                               double cash_back = 0, std::stop_token stop = {});

}  // namespace explorer::video_poker
