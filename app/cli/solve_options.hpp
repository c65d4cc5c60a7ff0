#pragma once

#include "app/cli/range_options.hpp"
#include "core/holdem/solver/settings.hpp"

namespace explorer::cli {

Option memory_option();
Options stopping_options();   // The accuracy, and the limits on iterations and memory.
Options tree_options();       // The turn's and the river's sizes, and those.
Options line_options();       // The ranges, the stakes, the flop bet and the tree.
Options any_line_options();   // Situations, flops and rake.
Options one_solve_options();  // Locks, and the estimate.
Options any_spot_options();   // Both of those, and saving.
Options viewpoint_options();

// All but the board. What is not given keeps the situation's value, or the default line's.
Result<holdem::SolveSetup> read_solve_setup(const Arguments& arguments);
// It also says whether the flop is free.
Result<holdem::Viewpoint> read_viewpoint(const Arguments& arguments, holdem::Spot& spot);
// Changes the settings that are given.
Result<void> read_settings(const Arguments& arguments, holdem::SolveSetup& setup);
// Warns of each list of flop bets that is given, where the flop is not free.
void warn_of_flop_bets(const Arguments& arguments, const std::string& why);

}  // namespace explorer::cli
