#include "core/holdem/solver/solve.hpp"

#include "core/holdem/solver/schedule.hpp"

namespace explorer::holdem {

void solve(Solver& solver, const AfterIteration& after, std::stop_token stop, EarlyLook early) {
  std::optional<int> until_look;
  while (!solver.is_done() && !stop.stop_requested()) {
    std::optional<Accuracy> measured;
    if (solver.step(stop)) {
      measured = solver.accuracy();
    } else if (until_look && --*until_look == 0) {
      measured = solver.measure(stop);
    }
    if (measured) {
      // The prediction errs early, and each look that comes too soon costs an iteration.
      const bool is_wanted =
          early == EarlyLook::yes && measured->exploitability_percent > kRoughAccuracy;
      until_look = is_wanted
                       ? std::optional(iterations_to_next_check(*measured, 0.75 * kRoughAccuracy))
                       : std::nullopt;
    }
    if (after && !stop.stop_requested()) after(measured);
  }
}

}  // namespace explorer::holdem
