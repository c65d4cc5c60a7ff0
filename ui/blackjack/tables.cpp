#include "ui/blackjack/tables.hpp"

#include "ui/blackjack/words.hpp"
#include "ui/design/theme.hpp"

namespace explorer::ui {
namespace {

using namespace blackjack;

Cell::Mark exception_mark(const GridCell& cell) {
  if (cell.exceptions.empty()) return Cell::Mark::none;
  return cell.exceptions.front().hand.size() == 2 ? Cell::Mark::dot : Cell::Mark::ring;
}

}  // namespace

QColor BlackjackTables::action_fill(Action action) {
  using enum theme::Hue;
  constexpr EnumArray<Action, theme::Hue, kActions.size()> kHues{
      {slate, slate, teal, purple, rose}};
  return theme::tint(kHues[action], action == Action::hit ? 0 : 1);
}

Table BlackjackTables::by_upcard() {
  Table table{{{tr("Hand")}}};
  for (const Value upcard : kUpcards) table.columns.push_back({qt_text(to_string(upcard))});
  return table;
}

Table BlackjackTables::upcard_grid(const std::vector<Row>& rows, const GridColumn& column) {
  Table table{
      {{tr("Hand"), tr("A total's row is the mean over the two-card hands that make it.")}}};
  for (const Action action : kActions) {
    const QString name = BlackjackWords::action(action);
    table.columns.push_back({BlackjackWords::short_action(action),
                             name + '\n' + tr("EV: the mean gain, per unit of the first bet."),
                             name});
  }
  table.columns.push_back(
      {tr("Pre-peek"), tr("The best other action's EV before the dealer checks for blackjack. "
                          "Early surrender is best when this is below -0.5.")});
  for (const Row row : rows) {
    auto& cells = table.rows.emplace_back(1, Cell{BlackjackWords::row(row)});
    const GridCell* found = find_cell(column, row);
    const Decision decision = found != nullptr ? found->decision : Decision();
    for (const Action action : kActions) {
      Cell& cell = cells.emplace_back(signed_cell(decision.ev[action], 3));
      cell.best = cell.number && action == decision.best();
      cell.quiet = true;
      if (!cell.best) continue;
      cell.mark = exception_mark(*found);
      cell.tip = exceptions(*found, 20);
    }
    cells.emplace_back(signed_cell(best_before_peek(decision), 3)).quiet = true;
  }
  table.hide_empty_columns();
  return table;
}

Table BlackjackTables::strategy_card(const std::vector<Row>& rows, const StrategyGrid& grid,
                                     const FlippedCells& flipped) {
  Table table = by_upcard();
  for (const Row row : rows) {
    auto& cells = table.rows.emplace_back(1, Cell{BlackjackWords::row(row)});
    for (const Value upcard : kUpcards) {
      Cell& cell = cells.emplace_back(Cell{.centered = true});
      const GridCell* found = find_cell(grid[upcard], row);
      if (found == nullptr) continue;
      const Action best = found->decision.best();
      cell.text = BlackjackWords::letter(best);
      cell.fill = action_fill(best);
      cell.underlined = found->is_close_call();
      cell.bold = cell.framed = flipped.contains({row, upcard});
      cell.mark = exception_mark(*found);
      cell.tip = tr("%1 against %2").arg(cells[0].text, qt_text(to_string(upcard))) + '\n' +
                 BlackjackWords::action(best) + ' ' + fixed(*found->decision.ev[best], 6) + '\n' +
                 exceptions(*found, 20);
    }
  }
  return table;
}

QString BlackjackTables::card_marks() {
  return tr(
      "Underlined: a close call, within 0.01. ● some two-card hands differ, ○ only longer ones.");
}

Table BlackjackTables::actions(const Decision& decision) {
  Table table{{{tr("Action")},
               {tr("EV"), tr("EV: the mean gain, per unit of the first bet.")},
               {tr("Cost"), tr("What this action loses against the best one, in bets.")}}};
  table.columns.push_back(
      {.title = tr("Pre-peek"),
       .tip = tr("The EV before the dealer checks for blackjack, when early surrender is chosen."),
       .hidden = !decision.chosen_before_peek});
  for (const Action action : kActions) {
    if (!decision.ev[action]) continue;
    auto& row = table.rows.emplace_back(std::vector{
        Cell{BlackjackWords::action(action)}, signed_cell(decision.ev[action], 4),
        number_cell(decision.cost(action), 4), signed_cell(decision.unpeeked[action], 4)});
    row[1].best = action == decision.best();
  }
  return table;
}

Table BlackjackTables::draws(const Explanation& explanation, bool doubled) {
  Table table{{{tr("Next card")},
               {tr("Chance %")},
               {tr("Then EV"),
                doubled ? tr("The EV of the doubled bet after this card.")
                        : tr("The EV after this card, with best play from there. A bust is -1.")}}};
  for (const Value card : kValues) {
    const Explanation::Draw& draw = explanation.draws[card];
    if (draw.chance > 0)
      table.rows.push_back({{qt_text(to_string(card))},
                            percent_cell(draw.chance, 2),
                            number_cell(doubled ? draw.after_double : draw.after_hit, 4)});
  }
  return table;
}

QString BlackjackTables::exceptions(const GridCell& cell, int most) {
  QStringList hands;
  for (const Exception& exception : cell.exceptions) {
    if (hands.size() < most)
      hands << qt_text(to_string(exception.hand)) + ' ' + BlackjackWords::action(exception.action);
  }
  if (std::ssize(cell.exceptions) > most)
    hands << tr("%1 more").arg(std::ssize(cell.exceptions) - most);
  return hands.isEmpty() ? QString() : tr("Exceptions: %1").arg(hands.join(" · "));
}

Table BlackjackTables::play_changes(const CountTable& table, int count) {
  Table shown{
      {{tr("Hand")},
       {tr("Upcard")},
       {tr("Index"),
        tr("The true count at which the play changes. The play at the slider's count is orange.")},
       {tr("Below")},
       {tr("Above")}}};
  const auto add = [&](const QString& hand, Value upcard, double index, const QString& below,
                       const QString& above) {
    shown.rows.push_back(
        {{.text = hand, .order = shown.rows.size()},
         {.text = qt_text(to_string(upcard)), .order = points(upcard), .centered = true},
         signed_cell(index, 1),
         {.text = below, .best = count < index},
         {.text = above, .best = count >= index}});
  };
  if (table.insurance_index)
    add(tr("Insurance"), Value::ace, *table.insurance_index, tr("Decline"), tr("Take"));
  for (const PlayChange& change : table.changes) {
    add(BlackjackWords::row(change.row), change.upcard, change.index,
        BlackjackWords::action(change.below), BlackjackWords::action(change.above));
    shown.rows.back()[0].order = 100 * (1 + static_cast<int>(change.row.kind)) + change.row.number;
    // A cell can change twice; the play at this count is then in only one of its rows.
    const auto point = std::ranges::find(table.points, count, &CountPoint::count);
    const GridCell* cell =
        point == table.points.end() ? nullptr : find_cell(point->grid[change.upcard], change.row);
    if (cell != nullptr && cell->decision.best() != change.below &&
        cell->decision.best() != change.above)
      shown.rows.back()[3].best = shown.rows.back()[4].best = false;
  }
  return shown;
}

}  // namespace explorer::ui
