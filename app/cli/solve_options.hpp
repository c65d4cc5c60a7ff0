#pragma once

#include "app/cli/range_options.hpp"
#include "core/holdem/solver/settings.hpp"

namespace explorer::cli {

Options tree_options();
Options line_options();  // The ranges, the stakes, the flop bet and the tree.

// All but the board. What is not given keeps the default line's value.
Result<holdem::SolveSetup> read_solve_setup(const Arguments& arguments);  // With no board.

// Solves to the end, and adds the accuracy's keys to the output.
Result<holdem::Solver> solve(const Arguments& arguments, const holdem::SolveSetup& setup,
                             Output& output);

// Adds "actions", and with --hands also "hands", for the position that --path leads to.
Result<void> add_position(const Arguments& arguments, holdem::Solver& solver, Output& output);
Options position_options();

}  // namespace explorer::cli
