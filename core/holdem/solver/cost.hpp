#pragma once

#include <vector>

#include "core/holdem/solver/settings.hpp"

namespace explorer::holdem {

// What a solve will take, worked out before it starts.
struct SolveCost {
  double megabytes = 0;
  double seconds = 0;       // On this many cores, to within a factor of about two.
  bool is_compact = false;  // The river's regrets take 16 bits.
};

Result<void> check_accuracy(const SolveOptions& options);

// It refuses all that Solver::create does, but for a tree past the memory limit.
Result<SolveCost> estimate_cost(const SolveSetup& setup);

// Why a tree is past the limit, with the changes that would shrink it most and what each leaves.
// If some would be enough by themselves, only those are given.
Message explain_too_large(const SolveSetup& setup, double megabytes);

}  // namespace explorer::holdem
