#include "app/cli/blackjack_options.hpp"
#include "core/blackjack/exact/upcard_tables.hpp"

namespace explorer::cli {
namespace {

using namespace blackjack;

Table dealer_by_upcard(const Analysis& analysis) {
  Table table{"How the dealer ends, before any peek",
              {{"upcard"}, {"17"}, {"18"}, {"19"}, {"20"}, {"21"}, {"blackjack"}, {"bust"}}};
  for (const Value upcard : kUpcards) {
    if (!analysis.check_upcard(upcard)) continue;
    table.rows.emplace_back(Json{{"upcard", to_string(upcard)}})
        .update(dealer_json(analysis.dealer(upcard)));
  }
  return table;
}

Table hands_by_upcard(const Analysis& analysis) {
  Table table = by_upcard("Each hand's EV with best play", "hand");
  const StrategyGrid grid = strategy_grid(analysis);
  for (const Row row : grid_rows(analysis.rules())) {
    Json& json = table.rows.emplace_back(Json{{"hand", row_name(row)}});
    for (const Value upcard : kUpcards) {
      const GridCell* cell = find_cell(grid[upcard], row);
      json[to_string(upcard)] =
          cell == nullptr ? Json() : Json(*cell->decision.ev[cell->decision.best()]);
    }
  }
  return table;
}

Table edge_by_upcard(const Analysis& analysis) {
  Table table = by_upcard("What each first deal adds to the edge", "hand");
  table.columns.insert(table.columns.end(), {{"total"}, {"chance"}});
  const auto add = [&](const std::string& name, const PerValue<double>& parts, double total,
                       double chance) {
    Json& json = table.rows.emplace_back(Json{{"hand", name}});
    for (const Value upcard : kUpcards) json[to_string(upcard)] = parts[upcard];
    json.update(Json{{"total", total}, {"chance", chance}});
  };
  const EdgeTable edge = edge_table(analysis);
  for (const EdgePart& part : edge.rows)
    add(row_name(part.row), part.parts, part.total, part.chance);
  add("all", edge.upcard_totals, analysis.overall_ev(), 1);
  return table;
}

enum class UpcardTable : std::uint8_t { dealer, hands, edge };
constexpr Names<UpcardTable, 3> kUpcardTables{{"dealer", "hands", "edge"}};

Result<Output> run_tables(const Arguments& arguments) {
  EXPLORER_TRY(const Setup setup, read_setup(arguments));
  std::optional<UpcardTable> only;
  if (arguments.has("--table")) {
    EXPLORER_TRY(only, in_field("--table", kUpcardTables.parse(arguments.text("--table"))));
  }
  EXPLORER_TRY(const Analysis analysis, analyze(setup.rules, setup.shoe));
  Output output;
  output.json["overall_ev"] = analysis.overall_ev();
  for (const auto& [kind, make] : {std::pair(UpcardTable::dealer, &dealer_by_upcard),
                                   {UpcardTable::hands, &hands_by_upcard},
                                   {UpcardTable::edge, &edge_by_upcard}}) {
    if (only.value_or(kind) == kind) output.add(kUpcardTables[kind], make(analysis));
  }
  return output;
}

}  // namespace

Command blackjack_tables() {
  return {"blackjack-tables",
          "Over all upcards: the dealer's outcomes, each hand's EV, and the edge",
          setup_options() + Options{{"--table", "dealer|hands|edge", "Only this one"}}, run_tables};
}

}  // namespace explorer::cli
