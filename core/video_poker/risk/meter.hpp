#pragma once

#include <algorithm>
#include <cmath>

#include "core/common/rounding.hpp"
#include "core/video_poker/analysis.hpp"

namespace explorer::video_poker {

// Where the progressive restarts. A standard machine's royal starts at 800 bets.
inline double usual_meter_start(const Game& game) {
  return game.meter_start > 0 ? game.meter_start : 800.0 * game.bet;
}

// The meters that players meet: from the start to well past break-even, in round numbers.
struct MeterRange {
  double low = 0;
  double high = 0;

  bool operator==(const MeterRange&) const = default;
};

inline MeterRange usual_meters(const Game& game, const Curve& curve) {
  const double low = std::min(usual_meter_start(game), Game::kMostRoyal / 2);
  const double least = std::max({2 * low, 1.3 * curve.break_even_royal(), 100.0});
  const double digit = first_place(least) / 2;
  return {low, std::min(Game::kMostRoyal, std::ceil(least / digit) * digit)};
}

// A strategy value at which a chase of the royal shows: it costs up to half a point.
inline double usual_chase(const Analysis& analysis) {
  const Curve& curve = analysis.curve();
  const double royal = analysis.game().royal();
  const double most = curve.round_value(curve.most_royals_within(0.005, royal));
  const double digit = first_place(std::max(most, 10.0)) / 10;
  const double round = std::floor(most / digit) * digit;
  return round > royal ? round : most;
}

}  // namespace explorer::video_poker
