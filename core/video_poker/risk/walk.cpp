#include "core/video_poker/risk/walk.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <utility>

namespace explorer::video_poker {

void add_between(std::vector<Walk::Pay>& pays, double amount, double chance) {
  if (chance == 0) return;
  const double fraction = amount - std::floor(amount);
  pays.push_back({static_cast<int>(amount), chance * (1 - fraction)});
  if (fraction > 0) pays.push_back({static_cast<int>(amount) + 1, chance * fraction});
}

int common_unit(int unit, double coins) {
  return coins == std::floor(coins) ? std::gcd(unit, static_cast<int>(std::fmod(coins, unit))) : 1;
}

int common_unit(const Round& round, double ceiling) {
  int unit = round.bet;
  for (const Round::Pay& pay : round.pays) {
    if (pay.coins <= ceiling) unit = common_unit(unit, pay.coins);
  }
  return unit;
}

std::vector<Walk::Pay> pays_in_units(const Round& round, double unit, double ceiling) {
  std::vector<Walk::Pay> pays;
  for (const Round::Pay& pay : round.pays) {
    if (pay.coins <= ceiling) add_between(pays, (pay.coins + round.cash_back) / unit, pay.chance);
  }
  std::map<int, double> chances;
  for (const auto [amount, chance] : pays) chances[amount] += chance;
  pays.clear();
  for (const auto& [amount, chance] : chances) pays.push_back({amount, chance});
  return pays;
}

double farthest(std::span<const Walk::Pay> pays, int bet, int hands, Heading heading) {
  const int sign = heading == Heading::up ? 1 : -1;
  int longest_step = 0;
  for (const Walk::Pay& pay : pays)
    longest_step = std::max(longest_step, sign * (pay.amount - bet));
  double least = 1.0 * hands * longest_step;
  // The bound falls and then rises with the tilt, and none that is steeper than this can be the
  // best.
  double last = HUGE_VAL;
  for (int step = 0; least > 0 && step < 100; ++step) {
    const double tilt = 60.0 / longest_step * std::pow(0.8, step);
    double moment = 0;
    for (const Walk::Pay& pay : pays)
      moment += pay.chance * std::exp(tilt * sign * (pay.amount - bet));
    const double bound = (hands * std::max(0.0, std::log(moment)) + kLogNeglected) / tilt;
    if (bound > std::exchange(last, bound)) break;
    least = std::min(least, bound);
  }
  return least;
}

}  // namespace explorer::video_poker
