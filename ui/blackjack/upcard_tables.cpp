#include "ui/blackjack/upcard_tables.hpp"

#include "ui/blackjack/tables.hpp"
#include "ui/blackjack/words.hpp"
#include "ui/design/theme.hpp"

namespace explorer::ui {

using namespace blackjack;

Table UpcardTables::dealer(const Analysis& analysis) {
  Table table{{{tr("Upcard")},
               {"17 (%)"},
               {"18 (%)"},
               {"19 (%)"},
               {"20 (%)"},
               {"21 (%)"},
               {tr("Blackjack (%)")},
               {tr("Bust (%)")}}};
  for (const Value upcard : kUpcards) {
    if (!analysis.check_upcard(upcard)) continue;
    const DealerOutcomes& dealer = analysis.dealer(upcard);
    auto& row = table.rows.emplace_back(1, Cell{.text = qt_text(to_string(upcard)), .bold = true});
    for (const double chance : dealer.totals) row.push_back(percent_cell(chance, 2));
    row.push_back(percent_cell(dealer.blackjack, 2));
    row.emplace_back(percent_cell(dealer.bust, 2)).bold = true;
  }
  return table;
}

Table UpcardTables::hands(const SolvedTable& solved) {
  Table table = BlackjackTables::by_upcard();
  for (const Row row : grid_rows(solved.analysis.rules())) {
    auto& cells = table.rows.emplace_back(1, Cell{BlackjackWords::row(row)});
    for (const Value upcard : kUpcards) {
      Cell& cell = cells.emplace_back();
      const GridCell* found = find_cell(solved.grid[upcard], row);
      if (found == nullptr) continue;
      cell = signed_cell(found->decision.ev[found->decision.best()], 3);
      cell.fill = theme::heat(*cell.number);
      cell.tip = BlackjackWords::action(found->decision.best());
    }
  }
  return table;
}

Table UpcardTables::edge(const SolvedTable& solved) {
  Table table = BlackjackTables::by_upcard();
  table.columns.insert(table.columns.begin() + 1, {{tr("All upcards")}, {tr("Dealt (%)")}});
  const auto add = [&](const QString& name, double total, double chance,
                       const PerValue<double>& parts) -> std::vector<Cell>& {
    auto& cells = table.rows.emplace_back(
        std::vector{Cell{name}, signed_cell(total, 3, 100), percent_cell(chance, 2)});
    cells[1].bold = cells[2].quiet = true;
    // A point of edge from one cell is about the most that there is.
    for (const Value upcard : kUpcards)
      cells.emplace_back(signed_cell(parts[upcard], 3, 100)).fill =
          theme::heat(100 * parts[upcard]);
    return cells;
  };
  for (Cell& cell :
       add(tr("All hands"), solved.analysis.overall_ev(), 1, solved.edge.upcard_totals))
    cell.bold = true;
  for (const EdgePart& part : solved.edge.rows)
    add(BlackjackWords::row(part.row), part.total, part.chance, part.parts);
  return table;
}

}  // namespace explorer::ui
