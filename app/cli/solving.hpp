#pragma once

// What the commands that solve share.

#include "app/cli/commands.hpp"
#include "core/holdem/simple/game_value.hpp"
#include "core/holdem/solver/cost.hpp"

namespace explorer::cli {

// For --estimate.
Result<Output> cost_of(const holdem::SolveSetup& largest,
                       const Result<holdem::SolveCost>& estimate);

holdem::AfterIteration progress_of_solve(const Arguments& arguments);
Message ran_out_of_iterations();

// Solves to the end, and saves to --save. A file that cannot be made is refused first.
Result<void> solve_and_save(const Arguments& arguments, holdem::Solver& solver,
                            const std::string& file);

// The solve that FILE holds, within --max-memory.
Result<holdem::Solver> open_solve(const Arguments& arguments);

void add_accuracy(const holdem::Solver& solver, Output& output);
// Under `key`, and its bounds under `key` plus "_bounds" if it has any.
void add_bounded(const std::string& key, const holdem::BoundedEv& value, Json& json);
// Both EVs, and for a line how often it reaches the turn.
void add_solution(const holdem::Spot& spot, const holdem::Steps& line,
                  const holdem::Solution& solution, Output& output);

// All that turn solve gives.
Result<Output> describe_solve(const Arguments& arguments, holdem::Solver& solver);

}  // namespace explorer::cli
