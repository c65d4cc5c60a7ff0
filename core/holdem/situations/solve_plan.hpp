#pragma once

#include <set>
#include <stop_token>

#include "core/holdem/solver/cost.hpp"

namespace explorer::holdem {

// What can be known of a solve before it starts.
struct SolvePlan {
  std::optional<SolveCost> cost;
  std::optional<Message> refusal;
  // By their place among the spot's, if they are why it is refused.
  std::set<std::size_t> unfit_locks;
  std::vector<Actions> lines;  // To the turn, through a free flop.
};

// It builds trees, and so takes milliseconds or more.
SolvePlan plan_solve(const SolveSetup& setup, const std::stop_token& stop = {});

SolveSetup without_locks(SolveSetup setup);

}  // namespace explorer::holdem
