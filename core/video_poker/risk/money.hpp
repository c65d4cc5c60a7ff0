#pragma once

#include <optional>

#include "core/video_poker/analysis.hpp"
#include "core/video_poker/risk/stakes.hpp"

namespace explorer::video_poker {

struct Pace {
  static constexpr Limits kCoinLimits{1e-6, 1e9};
  static constexpr Limits kDealsLimits{1, 1e5};

  double coin = 1;  // In money.
  double deals_an_hour = 400;

  bool operator==(const Pace&) const = default;
};

// All in money and with the cash back, but where coins are named.
struct Money {
  double expected_return = 0;
  double bet_an_hour = 0;
  double win_an_hour = 0;
  double break_even_royal = 0;  // In coins, with the best holds for it.
  // From one royal to the next, on average. None if the strategy never makes one.
  std::optional<double> cycle_cost;  // What the other hands lose.
  std::optional<double> cycle_hours;
};

Money count_money(const Analysis& analysis, double strategy_royal, const Stakes& stakes,
                  const Pace& pace);

// In money, from that of one deal in coins.
double deviation_an_hour(double a_deal, const Pace& pace);

// The standard deviation of a round over its number of hands' square root, in one hand's bets.
double deviation_a_hand(const OutcomeTable& outcomes, int play);

}  // namespace explorer::video_poker
