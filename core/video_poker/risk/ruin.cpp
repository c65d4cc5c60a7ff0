#include "core/video_poker/risk/ruin.hpp"

#include <algorithm>
#include <boost/math/tools/roots.hpp>
#include <cmath>

namespace explorer::video_poker {

Ruin::Ruin(const Round& round) : bet_(round.bet) {
  const double mean = round.mean_win();
  if (mean <= 0) return;
  // Divided by the decay, which takes away the root at 0 and leaves a function that rises.
  const auto excess = [&](double decay) {
    if (decay == 0) return -mean;
    double sum = 0;
    for (const Round::Pay& pay : round.pays)
      sum += pay.chance * std::expm1(-decay * (pay.coins + round.cash_back - round.bet));
    return sum / decay;
  };
  decay_ = 100.0 / round.bet;  // Where next to no round loses.
  if (excess(decay_) > 0)
    decay_ = boost::math::tools::bisect(excess, 0.0, decay_,
                                        boost::math::tools::eps_tolerance<double>(40))
                 .first;
}

double Ruin::chance(double bankroll) const { return std::exp(-decay_ * bankroll); }

std::optional<double> Ruin::bankroll_for(double chance) const {
  if (decay_ == 0) return std::nullopt;
  return std::max<double>(bet_, std::ceil(-std::log(chance) / decay_));
}

}  // namespace explorer::video_poker
