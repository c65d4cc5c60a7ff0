#include "core/holdem/situations/solve_plan.hpp"

#include "core/holdem/game/outline.hpp"

namespace explorer::holdem {
namespace {

std::set<std::size_t> find_unfit_locks(const SolveSetup& setup, const std::stop_token& stop) {
  std::set<std::size_t> unfit;
  SolveSetup one = without_locks(setup);
  if (setup.spot.locks.empty() || !estimate_cost(one)) return unfit;
  for (std::size_t at = 0; at < setup.spot.locks.size() && !stop.stop_requested(); ++at) {
    one.spot.locks = {setup.spot.locks[at]};
    if (!estimate_cost(one)) unfit.insert(at);
  }
  return unfit;
}

}  // namespace

SolvePlan plan_solve(const SolveSetup& setup, const std::stop_token& stop) {
  SolvePlan plan;
  if (setup.spot.free_flop)
    plan.lines = lines_to_turn(without_locks(setup).spot).value_or(plan.lines);
  const Result<SolveCost> cost = estimate_cost(setup);
  if (!cost) {
    plan.refusal = cost.error().cause;
    plan.unfit_locks = find_unfit_locks(setup, stop);
    return plan;
  }
  plan.cost = *cost;
  if (cost->megabytes > setup.options.most_megabytes)
    plan.refusal = explain_too_large(setup, cost->megabytes);
  return plan;
}

SolveSetup without_locks(SolveSetup setup) {
  setup.spot.locks.clear();
  return setup;
}

}  // namespace explorer::holdem
