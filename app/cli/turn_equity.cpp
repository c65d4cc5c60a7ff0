#include "app/cli/solve_options.hpp"
#include "core/holdem/equity.hpp"

namespace explorer::cli {
namespace {

Result<Output> run_equity(const Arguments& arguments) {
  EXPLORER_TRY(const auto board, arguments.parse("--board", holdem::parse_board));
  EXPLORER_TRY(const holdem::SolveSetup setup, read_solve_setup(arguments));
  EXPLORER_TRY(const double equity, oop_equity(board, setup.spot.oop, setup.spot.ip));
  return Output{{{"oop_equity", equity}}};
}

}  // namespace

Command turn_equity() {
  return {"turn equity", "Exact range-against-range equity",
          Options{{"--board", "CARDS", "Three to five cards", true}} + range_options(true),
          run_equity};
}

}  // namespace explorer::cli
