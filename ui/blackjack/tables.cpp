#include "ui/blackjack/tables.hpp"

#include "ui/blackjack/count_words.hpp"
#include "ui/blackjack/words.hpp"
#include "ui/design/theme.hpp"

namespace explorer::ui {
namespace {

using namespace blackjack;

Cell::Mark exception_mark(const GridCell& cell) {
  if (cell.exceptions.empty()) return Cell::Mark::none;
  return cell.exceptions.front().hand.size() == 2 ? Cell::Mark::dot : Cell::Mark::ring;
}

// A pair that is not split shows how it is then played: best by its own cards, unless the user has
// changed its total.
Play shown_play(const Strategy& card, const Strategy& basic, Value upcard, const GridCell& cell) {
  if (cell.row.kind == Row::Kind::blackjack) return {.otherwise = Play::Otherwise::stand};
  const Play play = card.play({cell.row, upcard});
  if (play.otherwise != Play::Otherwise::by_total) return play;
  const CardCell total{total_row_of(example_hand(cell.row)), upcard};
  return card.play(total) != basic.play(total) ? card.play(total)
                                               : best_unsplit_play(cell.decision);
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

Table BlackjackTables::strategy_card(const std::vector<Row>& rows, const SolvedTable& solved,
                                     const Strategy& card) {
  Table table = by_upcard();
  for (const Row row : rows) {
    auto& cells = table.rows.emplace_back(1, Cell{BlackjackWords::row(row)});
    for (const Value upcard : kUpcards) {
      Cell& cell = cells.emplace_back(Cell{.centered = true});
      const GridCell* found = find_cell(solved.grid[upcard], row);
      if (found == nullptr) continue;
      const Action best = found->decision.best();
      const Play play = shown_play(card, solved.basic, upcard, *found);
      cell.text = qt_text(to_string(play));
      cell.fill = action_fill(*play.action({true, true, true, true}));
      cell.underlined = found->is_close_call();
      cell.bold = row.kind != Row::Kind::blackjack && !card.index_plays({row, upcard}).empty();
      cell.framed = solved.flipped.contains({row, upcard});
      cell.is_edited = row.kind != Row::Kind::blackjack &&
                       card.play({row, upcard}) != solved.basic.play({row, upcard});
      cell.mark = exception_mark(*found);
      cell.tip = tr("%1 against %2").arg(cells[0].text, qt_text(to_string(upcard))) + '\n' +
                 CountWords::play(play) + '\n' +
                 tr("Best: %1, EV %2")
                     .arg(BlackjackWords::action(best), fixed(*found->decision.ev[best], 6)) +
                 '\n' + exceptions(*found, 20);
    }
  }
  return table;
}

QString BlackjackTables::card_marks() {
  return tr(
      "Small letter: if that is not allowed. Bold: has an index. Underlined: within 0.01. ● some "
      "two-card hands differ, ○ only longer ones. ◥ your change.");
}

QString BlackjackTables::charlie_note() {
  return tr(
      "The card plays all lengths of a total alike, so it wins less than best play, which chases a "
      "Charlie.");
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

}  // namespace explorer::ui
