#include "app/cli/solve_options.hpp"
#include "app/cli/turn_options.hpp"

namespace explorer::cli {
namespace {

Result<Output> run_line(const Arguments& arguments) {
  EXPLORER_TRY(const holdem::Flop flop, holdem::parse_flop(join(arguments.texts("FLOP"), " ")));
  EXPLORER_TRY(holdem::Spot spot, read_spot(arguments));
  spot.board.assign(flop.cards().begin(), flop.cards().end());
  Output output;
  EXPLORER_TRY(holdem::Solver solver, solve(arguments, spot, output));
  EXPLORER_TRY(const holdem::Solution solution, solver.solution());
  output.json["oop_ev"] = solution.oop_ev;
  output.json["ip_call_frequency"] = solution.ip_call_frequency;
  output.json["flop_bet"] = spot.flop_bet();
  const Json turns = turn_table_json(*solution.turns);
  output.json.update(turns);
  output.tables.push_back(turn_rows_table(Json::array({turns})));
  output.tables.push_back(
      {"Means", {{"mean/equity", 4}, {"mean/ev", 3}, {"mean/cb_ave", 4}}, Json::array({turns})});
  if (solution.turns->rows.size() < holdem::kTurnCount)
    output.warnings.push_back(
        Message::verbatim("Turns that no pair of hands reaches are left out."));
  if (const auto doubt = solution.doubt()) output.warnings.push_back(*doubt);
  if (arguments.has("--path")) {
    EXPLORER_CHECK(add_position(arguments, solver, output));
  }
  return output;
}

}  // namespace

Command turn_line() {
  return {"turn line", "Solve a flop's whole line, and measure its 49 turns",
          Options{{"FLOP", "CARDS", "Such as Ks7d2c", true, true}} + line_options() +
              position_options(),
          run_line};
}

}  // namespace explorer::cli
