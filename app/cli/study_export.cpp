#include "app/cli/study_options.hpp"
#include "app/cli/turn_options.hpp"

namespace explorer::cli {
namespace {

Result<Output> run_export(const Arguments& arguments) {
  using namespace holdem;
  EXPLORER_TRY(const FactorRules rules, read_factor_rules(arguments));
  EXPLORER_TRY(const OwnFactors own, read_own_factors(arguments));
  EXPLORER_TRY(const StudyContents contents, read_study(arguments.text("FILE")));
  Json flops = Json::array();
  for (const StudyFlop& flop : contents.done) {
    Json& json = flops.emplace_back(turn_table_json(flop.table));
    json.update(Json{{"weight", flop.weight},
                     {"source", flop.source},
                     {"exploitability_percent", json_or_null(flop.exploitability_percent)},
                     {"player", to_string(player_of(flop))},
                     {"bettor", to_string(bettor_of(flop))}});
    const ClassifiedTurns turns(flop.table.flop, rules);
    for (auto card = json["cards"].begin(); const TurnRow& turn : flop.table.rows)
      add_own_factors(own, turns, turn.card, *card++);
  }
  Table table = turn_rows_table(flops);
  auto row = table.rows.begin();
  for (const StudyFlop& flop : contents.done) {
    const Json about_flop{{"weight", flop.weight},
                          {"source", flop.source},
                          {"player", to_string(player_of(flop))},
                          {"bettor", to_string(bettor_of(flop))}};
    for (const TurnRow& turn : flop.table.rows) {
      const FactorSet factors = classify(flop.table.flop, turn.card, rules);
      for (const Factor factor : kFactors) (*row)[to_string(factor)] = factors.has(factor);
      (row++)->update(about_flop);
    }
  }
  for (const Factor factor : kFactors) table.columns.push_back({to_string(factor)});
  table.columns.insert(table.columns.end(), {{"weight", 0}, {"source"}, {"player"}, {"bettor"}});
  add_own_columns(own, table);
  Output output;
  output.json["flops"] = std::move(flops);
  output.tables.push_back(std::move(table));
  return output;
}

}  // namespace

Command study_export() {
  return {"study export", "Every turn row of a study, with its factors",
          Options{study_file_option()} + factor_options(), run_export};
}

}  // namespace explorer::cli
