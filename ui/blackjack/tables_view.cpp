#include "ui/blackjack/tables_view.hpp"

#include "ui/blackjack/upcard_tables.hpp"
#include "ui/blackjack/words.hpp"
#include "ui/page/bindings.hpp"

namespace explorer::ui {
namespace {

using namespace blackjack;

// Of the upcards that the shoe holds: the one with the least, and the one with the most.
template <typename Measure>
std::pair<Value, Value> extreme_upcards(const Analysis& analysis, Measure measure) {
  std::vector<Value> held;
  std::ranges::copy_if(kUpcards, std::back_inserter(held),
                       [&](Value upcard) { return analysis.check_upcard(upcard).has_value(); });
  const auto [least, most] = std::ranges::minmax(held, {}, measure);
  return {least, most};
}

}  // namespace

TablesView::TablesView(BlackjackModel& model)
    : model_(model),
      answer_(Answer::sentence("tables-answer")),
      shown_(choice_for(model.published,
                        labels<BlackjackModel::Published>(
                            {{BlackjackModel::Published::dealer, tr("How the dealer ends")},
                             {BlackjackModel::Published::hands, tr("Each hand's EV")},
                             {BlackjackModel::Published::edge, tr("How the edge adds up")}}))),
      legend_(new Legend),
      table_(new TableView("upcard-table", shown_->currentText())),
      panel_((new Panel(table_))->titled(shown_->as_title(tr("Table to show")), {legend_})) {
  table_->fit_rows(22, 80);
  legend_->set_scale(tr("you lose"), tr("you win"));
  arrange({answer_}, column_of({panel_}));
  follow(model.solved, {answer_, panel_},
         [this] { return BlackjackWords::table(model_.solved.answer()->request); });
}

void TablesView::refresh() {
  const auto solved = model_.solved.answer();
  if (!solved) {
    show_need_of(model_.solved);
    return;
  }
  const QString about = BlackjackWords::main_rules(solved->request) + " · " +
                        BlackjackWords::more_rules(solved->request.rules);
  table_->setAccessibleName(shown_->currentText());
  legend_->setVisible(model_.published.value() != BlackjackModel::Published::dealer);
  switch (model_.published.value()) {
    case BlackjackModel::Published::dealer:
      show_dealer(solved->value, about);
      break;
    case BlackjackModel::Published::hands:
      show_hands(solved->value, about);
      break;
    case BlackjackModel::Published::edge:
      show_edge(solved->value, about);
      break;
  }
}

void TablesView::show_dealer(const SolvedTable& solved, const QString& about) {
  const auto bust = [&](Value upcard) { return solved.analysis.dealer(upcard).bust; };
  const auto [least, most] = extreme_upcards(solved.analysis, bust);
  answer_->say(tr("Over all upcards"),
               tr("The dealer busts most from %1 (%2), and least from %3 (%4)")
                   .arg(qt_text(to_string(most)), percent(bust(most), 1), qt_text(to_string(least)),
                        percent(bust(least), 1)),
               about);
  panel_->set_hint(tr("from each upcard, before any peek"));
  table_->set_table(UpcardTables::dealer(solved.analysis));
}

void TablesView::show_hands(const SolvedTable& solved, const QString& about) {
  const auto edge = [&](Value upcard) { return solved.analysis.upcard_ev(upcard); };
  const auto [least, most] = extreme_upcards(solved.analysis, edge);
  answer_->say(tr("Over all upcards"),
               tr("Your hands are worth most against %1 (%2%), and least against %3 (%4%)")
                   .arg(qt_text(to_string(most)), signed_fixed(100 * edge(most), 1),
                        qt_text(to_string(least)), signed_fixed(100 * edge(least), 1)),
               about);
  const Rules& rules = solved.analysis.rules();
  panel_->set_hint(
      rules.hole != Hole::peek ? tr("in bets, with best play")
      : rules.surrender == Surrender::early
          ? tr("in bets, with best play: early surrender before the peek, and all else after it")
          : tr("in bets, with best play, once the dealer has no blackjack"));
  table_->set_table(UpcardTables::hands(solved));
}

void TablesView::show_edge(const SolvedTable& solved, const QString& about) {
  const auto [least, most] = std::ranges::minmax(solved.edge.rows, {}, &EdgePart::total);
  answer_->say(tr("Over all upcards"),
               tr("Your edge is %1%. %2 adds most (%3), and %4 least (%5)")
                   .arg(signed_fixed(100 * solved.analysis.overall_ev(), 3),
                        BlackjackWords::row(most.row), signed_fixed(100 * most.total, 2),
                        BlackjackWords::row(least.row), signed_fixed(100 * least.total, 2)),
               about);
  panel_->set_hint(tr("each first deal's chance times its EV, in % of a bet"));
  table_->set_table(UpcardTables::edge(solved));
}

}  // namespace explorer::ui
