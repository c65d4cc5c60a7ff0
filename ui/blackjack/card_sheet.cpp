#include "ui/blackjack/card_sheet.hpp"

#include "ui/blackjack/count_tables.hpp"
#include "ui/blackjack/count_words.hpp"
#include "ui/blackjack/tables.hpp"
#include "ui/blackjack/words.hpp"

namespace explorer::ui {

using namespace blackjack;

Sheet BlackjackSheet::card(const BlackjackModel& model) {
  const auto& [setup, solved] = *model.solved.answer();
  QStringList facts;
  for (const Setting setting : kSettings.values()) {
    const std::string value = setting_value(setup, setting);
    facts << (value.empty() ? tr("Cards left, ace first: %1").arg(qt_text(to_string(setup.shoe)))
                            : BlackjackWords::setting(setting).name + ": " +
                                  BlackjackWords::value(setting, value));
  }
  facts << tr("Overall EV: %1%").arg(signed_fixed(100 * solved.analysis.overall_ev(), 3));
  Sheet sheet{.title = tr("Blackjack strategy card"),
              .summary = facts.join(" · "),
              .tables = {BlackjackTables::strategy_card(grid_rows(setup.rules), solved,
                                                        model.card.own_cells.value())},
              .key = tr("S stand, H hit, D double, P split, R surrender.") + ' ' +
                     BlackjackTables::card_marks()};
  for (auto& row : sheet.tables.front().rows) {
    for (Cell& cell : row) cell.bold = false;
  }
  if (!model.card.shows_counted()) return sheet;

  const CountedTable& table = model.counting.counts.answer()->request;
  const Counter counter(table.tags);
  if (Table indices = CountTables::index_plays(model.card.shown.value()->strategy);
      !indices.rows.empty())
    sheet.tables.push_back(std::move(indices));
  sheet.under =
      CountTables::ramp(model.counting.played_ramp(), table.tags, model.betting.unit.value());
  sheet.key +=
      ' ' +
      tr("Count: %1. Tags for A, 2 to 9 and T: %2.")
          .arg(CountWords::counting(table),
               qt_text(format_numbers({table.tags.begin(), table.tags.end()}))) +
      ' ' +
      (counter.is_balanced() ? tr("Divide the running count by the decks unseen, and round down.")
                             : tr("The running count starts at %1.")
                                   .arg(short_number(counter.running_count(setup.shoe)))) +
      ' ' + tr("Where a hand has two indices, ask about surrender first.");
  return sheet;
}

}  // namespace explorer::ui
