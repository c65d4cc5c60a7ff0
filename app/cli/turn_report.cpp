#include "app/cli/turn_options.hpp"

namespace explorer::cli {
namespace {

Result<Output> run_report(const Arguments& arguments) {
  EXPLORER_TRY(const holdem::FactorRules rules, read_factor_rules(arguments));
  EXPLORER_TRY(const holdem::Report report, load_report(arguments, arguments.text("FILE")));
  Json flops = Json::array();
  Table factors{
      "Mean deltas by factor",
      {{"flop"}, {"factor"}, {"cards"}, {"delta/equity", 4}, {"delta/ev", 3}, {"delta/cb_ave", 4}}};
  for (const holdem::TurnTable& table : report.flops) {
    Json& flop = flops.emplace_back(turn_table_json(table));
    for (const holdem::FactorSummary& summary : summarize_by_factor(table, rules)) {
      const Json& row = flop["factors"].emplace_back(Json{{"factor", to_string(summary.factor)},
                                                          {"cards", summary.cards},
                                                          {"delta", measures_json(summary.delta)}});
      factors.rows.emplace_back(row)["flop"] = flop["flop"];
    }
  }
  Table means{
      "Means",
      {{"flop"}, {"pot", 2}, {"bets", 1}, {"mean/equity", 4}, {"mean/ev", 3}, {"mean/cb_ave", 4}},
      flops};
  Table columns{"How the columns were read", {{"header"}, {"role"}, {"bet_percent", 1}}};
  for (const holdem::ReportColumn& column : report.preview.columns) {
    columns.rows.push_back({{"header", column.header},
                            {"role", to_string(column.role)},
                            {"bet_percent", json_or_null(column.bet_percent)}});
  }
  return Output{{{"flops", flops}, {"columns", columns.rows}},
                {turn_rows_table(flops), std::move(means), std::move(factors), columns}};
}

}  // namespace

Command turn_report() {
  return {"turn report", "Another solver's turn report, as deltas from each flop's mean",
          Options{{"FILE", "PATH", "A GTO+, PioSOLVER or desktop-postflop report, or -", true}} +
              report_options() + factor_options(),
          run_report};
}

}  // namespace explorer::cli
