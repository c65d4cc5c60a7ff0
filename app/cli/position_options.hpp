#pragma once

#include "app/cli/commands.hpp"
#include "core/holdem/solver/solver.hpp"

namespace explorer::cli {

Options position_options();

// `start` and then --path, if that leads somewhere in the spot's tree.
Result<holdem::Steps> read_path(const Arguments& arguments, const holdem::Spot& spot,
                                holdem::Steps start = {});

// Adds "actions", and the hands and their kinds if they are asked for.
Result<void> add_position(const Arguments& arguments, holdem::Solver& solver,
                          const holdem::Steps& from_root, Output& output);

}  // namespace explorer::cli
