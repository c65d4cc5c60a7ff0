#include "core/holdem/solver/schedule.hpp"

#include <algorithm>
#include <cmath>

namespace explorer::holdem {

// Tuned on turns and flops of several textures. docs/solver.md says what each part saves.
Rates rates_of(int iteration) {
  constexpr double kAlpha = 1.25;
  constexpr double kGamma = 3.3;
  constexpr double kIterationsToKeepHalf = 12;  // Of negative regret.
  constexpr double kMostKeptNegative = 0.99;    // More could overflow 16 bits.
  constexpr double kFirstForesight = 0.45;
  constexpr double kIterationsToHalveForesight = 600;  // It unsettles a fine solve.
  const double t = iteration;
  const double power = std::pow(t - 1, kAlpha);
  return {static_cast<float>(power / (power + 1)),
          static_cast<float>(std::min(t / (t + kIterationsToKeepHalf), kMostKeptNegative)),
          static_cast<float>(1 - std::pow(1 - 1 / t, kGamma + 1)),
          static_cast<float>(kFirstForesight / (1 + t / kIterationsToHalveForesight))};
}

int iterations_to_next_check(const Accuracy& now, double target) {
  // Exploitability seldom falls faster than this power of the iterations.
  constexpr double kSteepestFall = 2.2;
  const double done = now.iterations;
  const double needed =
      done * (std::pow(now.exploitability_percent / target, 1 / kSteepestFall) - 1);
  return static_cast<int>(
      std::ceil(std::clamp(needed, 1 + done / 40, 2 + std::min(2 * done, 50 + done / 4))));
}

double share_done(const Accuracy& now, double target) {
  if (now.iterations == 0) return 0;
  return std::sqrt(target / std::max(target, now.exploitability_percent));
}

}  // namespace explorer::holdem
