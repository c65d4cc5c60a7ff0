#include "app/cli/position_options.hpp"
#include "app/cli/solve_options.hpp"
#include "app/cli/solving.hpp"

namespace explorer::cli {
namespace {

Result<Output> run_resume(const Arguments& arguments) {
  EXPLORER_TRY(holdem::Solver solver, open_solve(arguments));
  holdem::SolveSetup setup{.options = {.accuracy = solver.options().accuracy}};
  EXPLORER_CHECK(read_settings(arguments, setup));
  EXPLORER_CHECK(read_path(arguments, solver.spot()));
  EXPLORER_CHECK(solver.aim_at(setup.options));
  EXPLORER_CHECK(
      solve_and_save(arguments, solver, arguments.text("--save", arguments.text("FILE"))));
  return describe_solve(arguments, solver);
}

}  // namespace

Command turn_resume() {
  Options stopping = stopping_options();
  stopping.front().help = "The exploitability to reach, in percent of the pot (the file's)";
  return {"turn resume", "Solve a saved solve further, and save it again",
          Options{{"FILE", "FILE", "From --save, or from the window", true},
                  {"--save", "FILE", "Save there, and leave FILE as it is"}} +
              stopping + position_options(),
          run_resume};
}

}  // namespace explorer::cli
