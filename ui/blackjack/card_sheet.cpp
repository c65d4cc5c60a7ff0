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
  facts << tr("Overall EV with best play: %1%")
               .arg(signed_fixed(100 * solved.analysis.overall_ev(), 3));
  Sheet sheet{.title = tr("Blackjack strategy card"),
              .summary = facts.join(" · "),
              .tables = {BlackjackTables::strategy_card(grid_rows(setup.rules), solved,
                                                        model.card.shown.value()->strategy)},
              .key = tr("S stand, H hit, D double, P split, R surrender.") + ' ' +
                     BlackjackTables::card_marks()};
  if (setup.rules.charlie > 0) sheet.key += ' ' + BlackjackTables::charlie_note();
  if (!model.card.shows_counted()) return sheet;

  const CountedTable& table = model.counting.counts.answer()->request;
  // In columns about as long as the card.
  constexpr std::size_t kMostRows = 45;
  const Table indices = CountTables::index_plays(model.card.shown.value()->strategy);
  for (std::size_t row = 0; row < indices.rows.size(); ++row) {
    if (row % kMostRows == 0) sheet.tables.push_back({indices.columns});
    sheet.tables.back().rows.push_back(indices.rows[row]);
  }
  sheet.under =
      CountTables::ramp(model.counting.played_ramp(), table.tags, model.betting.unit.value());
  sheet.key = QStringList{sheet.key,
                          tr("Count: %1. Tags for A, 2 to 9 and T: %2.")
                              .arg(CountWords::counting(table), qt_text(to_string(table.tags))),
                          Counter(table.tags).is_balanced()
                              ? tr("Divide the running count by the decks unseen, and round down.")
                              : tr("Play by the running count."),
                          tr("Where a hand has two indices, ask about surrender first.")}
                  .join(' ');
  return sheet;
}

}  // namespace explorer::ui
