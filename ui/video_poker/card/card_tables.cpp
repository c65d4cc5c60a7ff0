#include "ui/video_poker/card/card_tables.hpp"

#include "ui/video_poker/tables.hpp"

namespace explorer::ui {

using namespace video_poker;

Table CardTables::lines(const StrategyCard& card) {
  Table table{{{.title = tr("Wilds"),
                .tip = tr("The number of wild cards dealt."),
                .hidden = card.sections.size() == 1},
               {"#"},
               {tr("Hold the first that fits")},
               {tr("Example"), tr("Click one to open it.")},
               {tr("Hold")}}};
  for (const CardSection& section : card.sections) {
    for (const CardLine& line : section.lines) {
      table.rows.push_back(
          {number_cell(section.wilds, 0),
           number_cell(static_cast<double>(&line - section.lines.data() + 1), 0),
           {capitalized(translated(line.text()))},
           line.example ? PokerTables::hold_cell(*line.example, kHoldAll)
                        : Cell{.text = tr("Never reached"), .quiet = true},
           line.example ? PokerTables::hold_cell(*line.example, line.example_hold) : Cell()});
    }
  }
  return table;
}

Table CardTables::exceptions(const StrategyCard& card) {
  Table table{
      {{tr("Example")},
       {tr("The card holds")},
       {tr("Best hold")},
       {tr("Points"), tr("Over all hands of this kind, with the royal at the strategy value.")}}};
  for (const CardException& exception : card.exceptions) {
    auto& row = table.rows.emplace_back(
        std::vector{PokerTables::hold_cell(exception.example, kHoldAll),
                    PokerTables::hold_cell(exception.example, exception.card_hold),
                    PokerTables::hold_cell(exception.example, exception.best_hold),
                    percent_cell(exception.loss, 5)});
    row[1].tip = translated(exception.card_play);
    row[2].tip = translated(exception.best_play);
  }
  return table;
}

Table CardTables::swaps(const Play& play, const StrategyCard& card) {
  Table table{
      {{play.strategy_royal == play.royal() ? tr("From meter") : tr("From strategy\nvalue")},
       {.title = tr("Wilds"), .hidden = card.sections.size() == 1},
       {tr("This line moves to just above that one")}}};
  for (const CardSwap& swap : card.climb.swaps) {
    const std::vector<CardLine>& lines = card.sections[swap.wilds].lines;
    const CardLine& above = lines[swap.above - 1];
    table.rows.push_back(
        {number_cell(std::ceil(swap.from), 0),
         number_cell(swap.wilds, 0),
         {tr("%2 (#%1) > %4 (#%3)")
              .arg(QString::number(swap.line), translated(lines[swap.line - 1].name),
                   QString::number(swap.above),
                   translated(above.details.empty() || above.example_hold != kHoldAll
                                  ? above.name
                                  : above.text()))}});
  }
  return table;
}

QString CardTables::climb(const CardClimb& climb) {
  const QString top = short_number(climb.top);
  const QString without = fixed(100 * climb.loss_without, 2);
  return climb.swaps.empty()
             ? tr("No line need move up to %1, where the card loses %2 points.").arg(top, without)
             : tr("At %1 the card loses %2 points with these moves, and %3 without.")
                   .arg(top, fixed(100 * climb.loss_with, 2), without);
}

}  // namespace explorer::ui
