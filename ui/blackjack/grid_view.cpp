#include "ui/blackjack/grid_view.hpp"

#include "ui/blackjack/tables.hpp"
#include "ui/blackjack/words.hpp"
#include "ui/page/bindings.hpp"

namespace explorer::ui {

using namespace blackjack;

GridView::GridView(BlackjackModel& model)
    : model_(model),
      answer_(new HandAnswer(model, {}, this)),
      sections_(new Sections("grid", tr("EV of each action"), this)),
      dealer_(new BarChart("dealer-outcomes", tr("How the dealer ends"))),
      standing_(new Label(Tone::quiet, tokens::kCaptionText, "stand-chances")),
      draws_(new BarChart("next-cards", tr("EV after each next card"))),
      actions_(new TableView("hand-actions", tr("Each action's EV and cost"))),
      dealer_panel_(
          (new Panel(column_of({{dealer_, 1}, standing_}, 0)))->titled(dealer_->accessibleName())),
      hand_panel_(new Panel(column_of({{draws_, 1}, {actions_, 1}}, 0))) {
  using enum BlackjackModel::Explained;
  hand_panel_->titled(choice_for(model.explained, labels<BlackjackModel::Explained>(
                                                      {{hit, tr("If you hit")},
                                                       {double_down, tr("If you double")},
                                                       {actions, tr("Each action")}}))
                          ->as_title(tr("What to show of your hand")));
  actions_->fit_rows(18, 32);
  arrange({{answer_->play(), 64}, {answer_->overall(), 18}, {answer_->against_upcard(), 18}},
          sections_->arrange(dealer_panel_, hand_panel_));

  std::vector<Panel*> of_table = sections_->panels();
  of_table.insert(of_table.end(), {answer_->overall(), answer_->against_upcard(), dealer_panel_});
  follow(model.solved, of_table, [this] {
    return tr("Upcard %1").arg(qt_text(to_string(model_.upcard.value()))) + " · " +
           BlackjackWords::table(model_.solved.answer()->request);
  });
  follow(model.in_play, {answer_->play(), hand_panel_}, [this] {
    const std::optional<HandInPlay>& hand = model_.in_play.value();
    return hand ? BlackjackWords::deal(*hand) + " · " + BlackjackWords::table(hand->table)
                : QString();
  });
  connect(sections_, &Sections::picked, this, [this](Row row) { model_.pick_row(row); });
}

void GridView::refresh() {
  const auto solved = model_.solved.answer();
  if (!solved) {
    show_need_of(model_.solved);
    return;
  }
  answer_->refresh();
  sections_->show_rows(solved->request.rules,
                       [solved, upcard = model_.upcard.value()](const std::vector<Row>& rows) {
                         return BlackjackTables::upcard_grid(rows, solved->value.grid[upcard]);
                       });
  show_dealer(solved->value.analysis);
  if (const auto& hand = model_.in_play.value()) explain(*hand);
}

void GridView::show_dealer(const Analysis& analysis) {
  const Value upcard = model_.upcard.value();
  Bars bars{.categories = {"17", "18", "19", "20", "21", tr("BJ"), tr("Bust")}, .suffix = "%"};
  bars.stressed = static_cast<int>(bars.categories.size()) - 1;
  if (analysis.check_upcard(upcard)) {
    const DealerOutcomes& dealer = analysis.dealer(upcard);
    std::vector<double> chances(dealer.totals.begin(), dealer.totals.end());
    chances.insert(chances.end(), {dealer.blackjack, dealer.bust});
    for (double& chance : chances) chance *= 100;
    bars.sets = {{tr("Chance"), chances}};
  }
  dealer_panel_->set_hint(tr("from %1, in %").arg(qt_text(to_string(upcard))));
  dealer_->set_bars(bars);
}

void GridView::explain(const HandInPlay& hand) {
  sections_->mark(hand.row);
  const GridCell play = hand.play.value_or(GridCell());
  const Explanation& why = play.explanation;
  const QString chances = tr("Stand: win %1, push %2, lose %3")
                              .arg(percent(why.win, 1), percent(why.push, 1), percent(why.lose, 1));
  standing_->setText(hand.play && !model_.in_play.is_stale() ? chances : QString());
  // The dealer's chart is from before the peek, and these chances are from after it.
  standing_->setToolTip(tooltip(
      hand.is_peeked ? tr("Once the dealer has looked, and has no blackjack.") : QString()));

  const bool is_doubled = model_.explained.value() == BlackjackModel::Explained::double_down;
  const bool is_listed = model_.explained.value() == BlackjackModel::Explained::actions;
  const bool can_draw =
      !is_listed && play.decision.ev[is_doubled ? Action::double_down : Action::hit];
  draws_->setVisible(can_draw);
  actions_->setVisible(!can_draw);
  hand_panel_->set_hint(can_draw    ? tr("EV after each next card")
                        : is_listed ? QString()
                                    : tr("This hand cannot."));
  if (!can_draw) {
    actions_->set_table(BlackjackTables::actions(play.decision));
    return;
  }
  Table table = BlackjackTables::draws(why, is_doubled);
  Bars bars{.sets = {{tr("EV")}}, .decimals = 2, .is_signed = true};
  for (const auto& row : table.rows) {
    bars.categories << row[0].text;
    bars.tips << tr("Its chance is %1%.").arg(row[1].text);
    bars.sets[0].values.push_back(*row[2].number);
  }
  draws_->set_bars(bars);
  draws_->export_as([table] { return table; });
}

}  // namespace explorer::ui
