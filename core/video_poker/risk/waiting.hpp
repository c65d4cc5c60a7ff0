#pragma once

#include <vector>

#include "core/video_poker/analysis.hpp"

namespace explorer::video_poker {

// Deals with royals arrive as a Poisson process, and entry k of `a_round` is the chance that a deal
// has k of them.
class RoyalCounts {
 public:
  RoyalCounts(const std::vector<double>& a_round, double deals);

  double mean() const { return mean_; }
  int most() const { return static_cast<int>(exactly_.size()) - 1; }  // That can be asked about.
  double exactly(int royals) const { return exactly_.at(royals); }
  double at_least(int royals) const;

 private:
  double mean_ = 0;
  std::vector<double> exactly_;
};

// How many more royals a strategy brings than the one with the best payout, as a fraction.
std::optional<double> more_royals(const Curve& curve, const Step& step, double royal);

// The meter grows steadily from its start, so its value at a hit is the start plus an exponential.
double chance_meter_passes(double value, double start, double mean);

// The strategy values that a table of the curve lists unless others are asked for.
std::vector<double> usual_strategy_values();

// The number of different deals, by which players count royals.
double deal_count(const Deck& deck);

}  // namespace explorer::video_poker
