#include "app/cli/position_options.hpp"
#include "app/cli/solve_options.hpp"
#include "app/cli/solving.hpp"
#include "app/cli/turn_options.hpp"
#include "core/holdem/equity.hpp"
#include "core/holdem/game/outline.hpp"
#include "core/holdem/turns/verdict.hpp"

namespace explorer::cli {
namespace {

// Against the opponent's whole range, where `equity` is against the hands that call.
void add_range_equities(const holdem::TurnTable& whole, const holdem::TurnTable& solved,
                        Json& json) {
  constexpr auto kEquity = holdem::Measure::equity;
  const double mean = whole.mean()[kEquity].value();
  json["mean"]["range_equity"] = mean;
  for (auto card = json["cards"].begin(); const holdem::TurnRow& row : solved.rows) {
    const double equity = whole.find(row.card)->value[kEquity].value();
    (*card)["value"]["range_equity"] = equity;
    (*card++)["delta"]["range_equity"] = equity - mean;
  }
}

void add_verdict(const holdem::TurnTable& table, Json& json) {
  const auto verdict = judge_turns(table, holdem::Measure::ev);
  if (!verdict) return;
  for (const auto& [key, group] :
       {std::pair("helps_most", verdict->most), {"helps_least", verdict->least}}) {
    const Rank* rank = std::get_if<Rank>(&group.cards);
    json[key] =
        std::string(1, rank != nullptr ? kRankLetters[index_of(*rank)]
                                       : kSuitLetters[index_of(std::get<Suit>(group.cards))]);
  }
}

Result<Output> run_line(const Arguments& arguments) {
  EXPLORER_TRY(const holdem::Flop flop, holdem::parse_flop(join(arguments.texts("FLOP"), " ")));
  EXPLORER_TRY(holdem::SolveSetup setup, read_solve_setup(arguments));
  holdem::Spot& spot = setup.spot;
  spot.board.assign(flop.cards().begin(), flop.cards().end());
  EXPLORER_TRY(const holdem::Viewpoint viewpoint, read_viewpoint(arguments, spot));
  EXPLORER_TRY(const holdem::Steps line, line_to_turn(spot, viewpoint));
  EXPLORER_TRY(const holdem::Steps path, read_path(arguments, spot, line));
  if (arguments.has("--estimate")) return cost_of(setup, estimate_cost(setup));
  EXPLORER_TRY(holdem::Solver solver, holdem::Solver::create(spot, setup.options));
  EXPLORER_CHECK(solve_and_save(arguments, solver, arguments.text("--save")));
  EXPLORER_TRY(const holdem::Solution solution, solver.solution_from(viewpoint));
  Output output;
  add_accuracy(solver, output);
  add_solution(spot, line, solution, output);
  output.json["player"] = to_string(solution.player);
  Json turns = turn_table_json(*solution.turns);
  EXPLORER_TRY(holdem::TurnTable whole, turn_equities(flop, spot.oop, spot.ip));
  if (solution.player == holdem::kIp) whole = opposing_equities(std::move(whole));
  add_range_equities(whole, *solution.turns, turns);
  add_verdict(*solution.turns, turns);
  output.json.update(turns);
  Table& rows = output.tables.emplace_back(turn_rows_table(Json::array({turns})));
  rows.columns.insert(rows.columns.end(), {{"value/range_equity", 4}, {"delta/range_equity", 4}});
  output.tables.push_back(
      {"Means",
       {{"mean/equity", 4}, {"mean/ev", 3}, {"mean/cb_ave", 4}, {"mean/range_equity", 4}},
       Json::array({turns})});
  if (solution.turns->rows.size() < holdem::kTurnCount)
    output.warnings.push_back(
        Message::verbatim("Turns that no pair of hands reaches are left out."));
  if (arguments.has("--path")) {
    EXPLORER_CHECK(add_position(arguments, solver, path, output));
  }
  return output;
}

}  // namespace

Command turn_line() {
  return {"turn line", "Solve a flop's whole line, and measure its 49 turns",
          Options{{"FLOP", "CARDS", "Such as Ks7d2c", true, true}} + line_options() +
              any_spot_options() + viewpoint_options() + position_options(),
          run_line};
}

}  // namespace explorer::cli
