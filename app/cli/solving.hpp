#pragma once

// What the commands that solve share.

#include "app/cli/commands.hpp"
#include "core/holdem/solver/settings.hpp"

namespace explorer::cli {

// For --estimate.
Result<Output> cost_of(const holdem::SolveSetup& setup);

// Solves to the end, and saves to --save. A file that cannot be made is refused first.
Result<void> solve_and_save(const Arguments& arguments, holdem::Solver& solver,
                            const std::string& file);

// The solve that FILE holds, within --max-memory.
Result<holdem::Solver> open_solve(const Arguments& arguments);

void add_accuracy(const holdem::Solver& solver, Output& output);
// Both EVs, and for a line how often it reaches the turn.
void add_solution(const holdem::Spot& spot, const holdem::Steps& line,
                  const holdem::Solution& solution, Output& output);

// All that turn solve gives.
Result<Output> describe_solve(const Arguments& arguments, holdem::Solver& solver);

}  // namespace explorer::cli
