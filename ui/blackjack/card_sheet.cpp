#include "ui/blackjack/card_sheet.hpp"

#include "ui/blackjack/tables.hpp"
#include "ui/blackjack/words.hpp"

namespace explorer::ui {

using namespace blackjack;

Sheet BlackjackSheet::card(const Analysis& analysis, const StrategyGrid& grid) {
  const Setup setup{analysis.rules(), analysis.shoe()};
  QStringList facts;
  for (const Setting setting : kSettings.values()) {
    const std::string value = setting_value(setup, setting);
    facts << (value.empty() ? tr("Cards left, ace first: %1").arg(qt_text(to_string(setup.shoe)))
                            : BlackjackWords::setting(setting).name + ": " +
                                  BlackjackWords::value(setting, value));
  }
  facts << tr("Overall EV: %1%").arg(signed_fixed(100 * analysis.overall_ev(), 3));
  return {.title = tr("Blackjack strategy card"),
          .summary = facts.join(" · "),
          .tables = {BlackjackTables::strategy_card(grid_rows(setup.rules), grid, {})},
          .key = tr("S stand, H hit, D double, P split, R surrender.") + ' ' +
                 BlackjackTables::card_marks()};
}

}  // namespace explorer::ui
