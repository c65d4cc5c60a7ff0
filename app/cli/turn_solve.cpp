#include "app/cli/solve_options.hpp"
#include "core/holdem/equity.hpp"

namespace explorer::cli {
namespace {

Result<Output> run_solve(const Arguments& arguments) {
  EXPLORER_TRY(holdem::SolveSetup setup, read_solve_setup(arguments));
  holdem::Spot& spot = setup.spot;
  EXPLORER_TRY(spot.board, arguments.parse("--board", holdem::parse_board));
  if (spot.board.size() == 3)
    return fail("--board", Message::verbatim(quote(arguments.text("--board")) +
                                             " is a flop. Add a turn card, or use: turn line"));
  Output output;
  EXPLORER_TRY(output.json["oop_equity"], oop_equity(spot.board, spot.oop, spot.ip));
  EXPLORER_TRY(holdem::Solver solver, solve(arguments, setup, output));
  output.json["oop_ev"] = solver.solution()->oop_ev;
  EXPLORER_CHECK(add_position(arguments, solver, output));
  return output;
}

}  // namespace

Command turn_solve() {
  return {"turn solve", "Solve a turn or river spot",
          Options{{"--board", "CARDS", "Four or five cards", true}} + range_options(true) +
              Options{{"--pot", "X", "In chips", true},
                      {"--stack", "X", "What each player has left", true}} +
              tree_options() + position_options(),
          run_solve};
}

}  // namespace explorer::cli
