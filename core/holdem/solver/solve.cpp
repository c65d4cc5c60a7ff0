#include "core/holdem/solver/solve.hpp"

#include "core/holdem/solver/schedule.hpp"

namespace explorer::holdem {
namespace {

int iterations_to_next_look(const Accuracy& now) {
  // The prediction errs early, and each look that comes too soon costs an iteration.
  return now.exploitability_percent > kRoughAccuracy
             ? iterations_to_next_check(now, 0.75 * kRoughAccuracy)
             : std::max(20, now.iterations / 8);
}

}  // namespace

void solve(Solver& solver, const AfterIteration& after, std::stop_token stop, EarlyLook early) {
  std::optional<int> until_look;
  while (!solver.is_done() && !stop.stop_requested()) {
    std::optional<Accuracy> measured;
    if (solver.step(stop)) {
      measured = solver.accuracy();
    } else if (until_look && --*until_look == 0) {
      measured = solver.measure(stop);
    }
    if (measured && early == EarlyLook::yes) until_look = iterations_to_next_look(*measured);
    if (after && !stop.stop_requested()) after(measured);
  }
}

}  // namespace explorer::holdem
