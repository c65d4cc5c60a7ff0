#include "core/video_poker/risk/waiting.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/common/assert.hpp"
#include "core/video_poker/exact/rank_bag.hpp"

namespace explorer::video_poker {

// By Panjer's recursion.
RoyalCounts::RoyalCounts(const std::vector<double>& a_round, double deals) {
  constexpr double kMost = 400;  // Past this, the chance of none is too small for a double.
  for (int royals = 1; royals < std::ssize(a_round); ++royals)
    mean_ += deals * royals * a_round[royals];
  exactly_.resize(static_cast<std::size_t>(std::min(kMost, 2 * mean_ + 6)));
  exactly_[0] = std::exp(-deals * std::accumulate(a_round.begin() + 1, a_round.end(), 0.0));
  for (int royals = 1; royals <= most(); ++royals) {
    for (int last = 1; last <= royals && last < std::ssize(a_round); ++last)
      exactly_[royals] += deals * last * a_round[last] * exactly_[royals - last] / royals;
  }
}

double RoyalCounts::at_least(int royals) const {
  return within_rounding(1 - std::accumulate(exactly_.begin(), exactly_.begin() + royals, 0.0), 0,
                         1);
}

std::optional<double> more_royals(const Curve& curve, const Step& step, double royal) {
  const double best = curve.at(royal).royal_chance;
  return best > 0 ? std::optional(step.royal_chance / best - 1) : std::nullopt;
}

double chance_meter_passes(double value, double start, double mean) {
  if (value <= start) return 1;
  return mean <= start ? 0 : std::exp(-(value - start) / (mean - start));
}

std::vector<double> usual_strategy_values() {
  return {0,     1000, 2500,  3000,  3500,   4000,  4500,  5000,  6000,  7000,
          8000,  9000, 10e3,  11e3,  12.5e3, 15e3,  20e3,  25e3,  30e3,  40e3,
          50e3,  60e3, 100e3, 150e3, 200e3,  300e3, 400e3, 500e3, 600e3, 1e6,
          1.5e6, 2e6,  3e6,   4e6,   5e6,    6e6,   8e6,   10e6,  15e6,  20e6};
}

double deal_count(const Deck& deck) { return kChoose[deck.size()][5]; }

}  // namespace explorer::video_poker
