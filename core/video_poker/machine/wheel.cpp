#include "core/video_poker/machine/wheel.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "core/common/assert.hpp"
#include "core/common/try.hpp"

namespace explorer::video_poker {
namespace {

using WheelAt = std::function<Result<WheelPoint>(double mean)>;

// The return is convex in the mean, so each secant through two means that win ends at or above
// break-even. Means are whole, which keeps the pays within their decimals, until the last coin.
Result<std::optional<double>> find_break_even(const WheelAt& at, double even, double start,
                                              double most) {
  EXPLORER_TRY(WheelPoint high, at(std::min(start, most)));
  while (high.best_return < even) {
    if (high.mean >= most) return std::nullopt;
    EXPLORER_TRY(high, at(std::min(most, 2 * high.mean)));
  }
  for (;;) {
    EXPLORER_TRY(const WheelPoint low, at(high.mean - 1));
    const double slope = high.best_return - low.best_return;
    const double crossing = slope > 0 ? high.mean - (high.best_return - even) / slope : 0;
    if (low.best_return < even) return crossing;
    if (low.mean == 0) return 0.0;
    EXPLORER_TRY(high, at(std::clamp(std::ceil(crossing), 1.0, low.mean)));
  }
}

}  // namespace

Result<WheelSweep> sweep_wheel(const Analysis& analysis, double strategy_royal, double cash_back,
                               std::stop_token stop) {
  constexpr int kSteps = 16;
  const Game& game = analysis.game();
  const double rate = analysis.curve().at(strategy_royal).royal_chance;
  const WheelAt at = [&](double mean) -> Result<WheelPoint> {
    EXPLORER_TRY(const Game changed, with_wheel_mean(game, mean));
    EXPLORER_TRY(const Analysis there, analyze(changed, &analysis, stop));
    const auto paid = [&](double value) {
      return there.curve().expected_return(there.curve().at(value), game.royal());
    };
    const Curve& curve = there.curve();
    const auto as_often = std::ranges::lower_bound(curve.steps(), rate, {}, &Step::royal_chance);
    // The most royals that any strategy makes do not depend on the pays.
    EXPLORER_ASSERT(as_often != curve.steps().end());
    return WheelPoint{mean, paid(game.royal()), paid(strategy_royal),
                      curve.at(strategy_royal).royal_chance,
                      curve.cost(*std::max(&*as_often, &curve.at(game.royal())), game.royal())};
  };
  double most = Game::kMostPay;
  for (const PayLine& line : game.lines) {
    if (line.on_wheel && line.amount > 1)
      most = std::min(most, std::floor(Game::kMostPay / line.amount));
  }
  most = std::max(most, 1.0);
  WheelSweep sweep;
  EXPLORER_TRY(sweep.break_even_mean,
               find_break_even(at, 1 - cash_back, std::max(1.0, std::ceil(game.wheel_mean)), most));

  const double even = sweep.break_even_mean.value_or(game.wheel_mean);
  const double low = std::floor(std::min(game.wheel_mean, even) / 2);
  const double high = std::min(most, 1.4 * std::max({game.wheel_mean, even, 1.0}));
  const double step = std::ceil((high - low) / kSteps);
  std::vector<double> means{game.wheel_mean};
  for (int point = 0; low + point * step <= high; ++point) means.push_back(low + point * step);
  std::ranges::sort(means);
  means.erase(std::ranges::unique(means).begin(), means.end());
  for (const double mean : means) {
    EXPLORER_TRY(sweep.points.emplace_back(), at(mean));
  }
  return sweep;
}

}  // namespace explorer::video_poker
