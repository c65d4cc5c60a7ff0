#include "app/cli/count_options.hpp"
#include "core/blackjack/strategy/strategy_file.hpp"
#include "core/blackjack/strategy/strategy_value.hpp"
#include "core/common/files.hpp"
#include "core/common/replacing_file.hpp"

namespace explorer::cli {
namespace {

Json cell_json(blackjack::CardCell cell) {
  return {{"hand", row_name(cell.row)}, {"upcard", to_string(cell.upcard)}};
}

Table plays_table(const blackjack::Strategy& strategy) {
  Table table = by_upcard(
      "Dh doubles or else hits, and Rs surrenders or else stands; - plays by the total", "hand");
  for (const blackjack::Row row : blackjack::card_rows()) {
    Json& json = table.rows.emplace_back(Json{{"hand", row_name(row)}});
    for (const blackjack::Value upcard : blackjack::kUpcards)
      json[to_string(upcard)] = to_string(strategy.play({row, upcard}));
  }
  return table;
}

Table index_plays_table(const blackjack::Strategy& strategy) {
  Table table{"Index plays", {{"hand"}, {"upcard"}, {"index"}, {"at_or_above"}, {"below"}}};
  for (const auto& [cell, index, at_or_above, below] : strategy.index_plays()) {
    table.rows.emplace_back(cell_json(cell))
        .update({{"index", index},
                 {"at_or_above", to_string(at_or_above)},
                 {"below", to_string(below)}});
  }
  return table;
}

Result<void> save_strategy(const std::string& path, const blackjack::Strategy& strategy) {
  EXPLORER_TRY(ReplacingFile file, ReplacingFile::create(path_from_utf8(path)));
  EXPLORER_CHECK(file.write(write_strategy(strategy)));
  return file.commit();
}

Result<Output> run_blackjack_card(const Arguments& arguments) {
  using namespace blackjack;
  EXPLORER_TRY(const CountedTable table, read_counted_table(arguments));
  EXPLORER_TRY(const Ramp ramp, read_ramp(arguments));
  EXPLORER_TRY(const auto strategy, read_card(arguments, table, ramp));
  EXPLORER_TRY(const auto basic, basic_strategy(table.setup));
  EXPLORER_TRY(const StrategyValue value, strategy_value(table.setup, strategy, basic));
  if (arguments.has("--save")) {
    EXPLORER_CHECK(in_field("--save", save_strategy(arguments.text("--save"), strategy)));
  }
  Output output{{{"card_ev", value.ev},
                 {"basic_ev", value.basic_ev},
                 {"cost", value.cost()},
                 {"ramp", to_string(ramp)},

                 {"insurance_index", json_or_null(strategy.insurance_index)}}};
  output.json.update(count_json(table));
  if (arguments.has("--strategy") && strategy.index_count() > 0)
    output.warnings.push_back(
        Message::verbatim("The cost is of the cells alone. blackjack-bet plays the indices too."));
  Table changes{"Cells that differ from basic strategy",
                {{"hand"}, {"upcard"}, {"play"}, {"basic"}, {"cost"}}};
  for (const auto& [cell, cost] : value.changes) {
    changes.rows.emplace_back(cell_json(cell))
        .update({{"play", to_string(strategy.play(cell))},
                 {"basic", to_string(basic.play(cell))},
                 {"cost", cost}});
  }
  output.add("plays", plays_table(strategy));
  output.add("index_plays", index_plays_table(strategy));
  output.add("changed_cells", changes);
  return output;
}

}  // namespace

Command blackjack_card() {
  return {
      "blackjack-card", "A strategy card with its indices, and exactly what its cells cost",
      count_options() + card_options() + Options{{"--save", "FILE", "Write it as a strategy file"}},
      run_blackjack_card};
}

}  // namespace explorer::cli
