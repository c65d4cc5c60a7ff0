#include "app/cli/position_options.hpp"
#include "app/cli/solve_options.hpp"
#include "app/cli/solving.hpp"
#include "core/holdem/equity.hpp"

namespace explorer::cli {
namespace {

Result<Output> run_solve(const Arguments& arguments) {
  for (const std::string flag : {"--oop", "--ip", "--pot", "--stack"}) {
    if (!arguments.has(flag) && !arguments.has("--situation"))
      return fail(Message::verbatim(flag + " is required, unless --situation gives it."));
  }
  EXPLORER_TRY(holdem::SolveSetup setup, read_solve_setup(arguments));
  holdem::Spot& spot = setup.spot;
  if (arguments.has("--board")) {
    EXPLORER_TRY(spot.board, arguments.parse("--board", holdem::parse_board));
  }
  if (spot.board.empty()) return fail(Message::verbatim("--board is required."));
  spot.free_flop = spot.flop_line.empty();
  if (spot.board.size() > 3 || !spot.free_flop)
    warn_of_flop_bets(arguments, "It does nothing unless the flop is solved freely.");
  EXPLORER_CHECK(read_path(arguments, spot));
  if (arguments.has("--estimate")) return cost_of(setup, estimate_cost(setup));
  EXPLORER_TRY(holdem::Solver solver, holdem::Solver::create(spot, setup.options));
  EXPLORER_CHECK(solve_and_save(arguments, solver, arguments.text("--save")));
  return describe_solve(arguments, solver);
}

}  // namespace

Command turn_solve() {
  return {"turn solve", "Solve a flop, turn or river spot",
          Options{{"--board", "CARDS", "Three to five cards (a PioSOLVER tree's)"}} +
              range_options(false) +
              Options{{"--pot", "X", "In chips"}, {"--stack", "X", "What each player has left"}} +
              tree_options() + any_spot_options() + position_options(),
          run_solve};
}

}  // namespace explorer::cli
