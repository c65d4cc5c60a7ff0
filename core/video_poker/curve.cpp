#include "core/video_poker/curve.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace explorer::video_poker {

const Step& Curve::at(double strategy_royal) const {
  return *(
      std::ranges::upper_bound(steps_.begin() + 1, steps_.end(), strategy_royal, {}, &Step::from) -
      1);
}

double Curve::cost(const Step& step, double royal) const {
  return std::max(0.0, best_return(royal) - expected_return(step, royal));
}

double Curve::royal_for_return(double wanted) const {
  // The best return rises with the royal, and each step is the best at its own start.
  const auto past = std::ranges::partition_point(
      steps_, [&](const Step& step) { return expected_return(step, step.from) < wanted; });
  if (past == steps_.begin()) return 0;
  const Step& step = past[-1];
  if (step.royal_chance == 0)
    return past == steps_.end() ? std::numeric_limits<double>::max() : past->from;
  return (wanted - step.other_return) * bet_ / step.royal_chance;
}

const Step& Curve::most_royals_within(double most_cost, double royal) const {
  const Step* step = &at(royal);
  while (step != &steps_.back() && cost(step[1], royal) <= most_cost) ++step;
  return *step;
}

const Step* Curve::cheapest_reaching(double royal_every, double royal) const {
  for (const Step* step = &at(royal); step <= &steps_.back(); ++step) {
    if (step->royal_chance * royal_every >= 1) return step;
  }
  return nullptr;
}

double Curve::round_value(const Step& step) const {
  const double end = &step == &steps_.back() ? 2 * step.from : (&step)[1].from;
  for (int decimals = -9; decimals <= 9; ++decimals) {
    const double scale = std::pow(10.0, std::abs(decimals));
    const double value =
        decimals < 0 ? std::ceil(step.from / scale) * scale : std::ceil(step.from * scale) / scale;
    if (value >= step.from && value < end) return value;
  }
  return step.from;
}

}  // namespace explorer::video_poker
