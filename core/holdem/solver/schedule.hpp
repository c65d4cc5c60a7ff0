#pragma once

#include <algorithm>
#include <cmath>

#include "core/holdem/solver/solver.hpp"

namespace explorer::holdem {

// A measurement costs most of an iteration, so the next is when the target may first be met.
inline int iterations_to_next_check(const Accuracy& now, double target) {
  // Exploitability falls about as this power of the iterations.
  constexpr double kSteepestFall = 2.2;
  const double needed =
      now.iterations * (std::pow(now.exploitability_percent / target, 1 / kSteepestFall) - 1);
  return static_cast<int>(std::clamp(
      needed, 2.0, std::max(std::min(20.0, 1.0 * now.iterations), now.iterations / 8.0)));
}

// From 0 to 1, by the iterations that are likely to be needed.
inline double share_done(const Accuracy& now, double target) {
  if (now.iterations == 0) return 0;
  return std::sqrt(target / std::max(target, now.exploitability_percent));
}

// On two cores, to within a factor of about two. The default tree takes 6 s for 350 MB.
inline double rough_seconds(double megabytes, double target) {
  return 6 * (megabytes / 350) * std::pow(SolveOptions().accuracy / target, 0.6);
}

}  // namespace explorer::holdem
