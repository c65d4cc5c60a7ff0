#include "core/blackjack/betting/bankroll.hpp"

#include <cmath>
#include <numbers>

namespace explorer::blackjack {
namespace {

double normal_below(double z) { return std::erfc(-z / std::numbers::sqrt2) / 2; }

// Far in the tail the chance itself is too small for a double.
double log_normal_below(double z) {
  if (z > -35) return std::log(normal_below(z));
  return -z * z / 2 - std::log(-z * std::sqrt(2 * std::numbers::pi)) - 1 / (z * z);
}

struct Walk {
  double start;
  double drift;
  double spread;

  // Of being ruined, or else at or below `money`. The second term is the reflection of the paths
  // that touch zero and would have ended higher.
  double chance_up_to(double money) const {
    return normal_below((money - start - drift) / spread) +
           std::exp(-2 * drift * start / (spread * spread) +
                    log_normal_below((drift - start - money) / spread));
  }

  double money_at(double share) const {
    if (chance_up_to(0) >= share) return 0;
    double low = 0;
    double high = start + std::max(0.0, drift) + 3 * spread;
    for (int halvings = 0; halvings < 28; ++halvings)
      (chance_up_to((low + high) / 2) < share ? low : high) = (low + high) / 2;
    return (low + high) / 2;
  }
};

}  // namespace

std::vector<FanPoint> bankroll_fan(const Outlook& outlook, const Stakes& stakes, int steps) {
  std::vector<FanPoint> fan;
  fan.reserve(steps + 1);
  for (int step = 0; step <= steps; ++step) {
    FanPoint& point = fan.emplace_back(FanPoint{stakes.hours * step * step / (steps * steps)});
    const Walk walk{stakes.bankroll, outlook.win_an_hour.value * point.hours,
                    outlook.sd_an_hour.value * std::sqrt(point.hours)};
    point.bankrolls.fill(std::max(0.0, walk.start + walk.drift));
    if (walk.spread == 0) continue;
    point.ruined = std::min(1.0, walk.chance_up_to(0));
    std::ranges::transform(kFanShares, point.bankrolls.begin(),
                           [&](double share) { return walk.money_at(share); });
  }
  return fan;
}

}  // namespace explorer::blackjack
