#include "ui/turn/turn_page.hpp"

#include <QTabWidget>

#include "ui/common/choice.hpp"
#include "ui/common/format.hpp"
#include "ui/turn/bets_view.hpp"
#include "ui/turn/cards_view.hpp"
#include "ui/turn/factors_view.hpp"
#include "ui/turn/report_view.hpp"
#include "ui/turn/rules_box.hpp"
#include "ui/turn/words.hpp"

namespace explorer::ui {

using namespace holdem;

TurnPage::TurnPage(JobRunner& runner)
    : flop_(new ValueField<Flop>(parse_flop, "Ks 7d 2c")),
      form_(new Form),
      report_flops_(new Choice),
      source_note_(new Note(Note::Tone::quiet)),
      rules_(new RulesBox(inputs())),
      report_(new ReportView(runner, inputs())),
      flop_bet_(new Figure("flop-bet", tr("Flop bet"),
                           tr("OOP bets 25% of the pot on a flop of one suit or one that allows a "
                              "straight, and else 35%."))),
      turn_pot_(new Figure("turn-pot", tr("Turn pot"), tr("After the flop bet is called."))) {
  for (const Measure measure : kMeasures) {
    const TurnWords::Style style = TurnWords::measure(measure);
    means_[measure] = new Figure("mean-" + qt_text(to_string(measure)),
                                 tr("%1, mean (%2)").arg(style.name, style.unit), style.meaning);
  }
  inputs().add("flop", flop_);
  arrange(make_panel(), {flop_bet_, turn_pot_, means_[Measure::equity], means_[Measure::ev],
                         means_[Measure::average_bet]});
  add_views();
  connect(flop_, &Field::accepted, this, &TurnPage::show_results);
  connect(rules_, &RulesBox::changed, this, &TurnPage::show_results);
  connect(report_flops_, &Choice::chosen, this, [this] { flop_->setText(report_flops_->key()); });
  connect(report_, &ReportView::report_changed, this, &TurnPage::follow_report);
  connect(report_, &ReportView::refused, this, [this] { views()->setCurrentWidget(report_); });
  follow_report(false);
}

QWidget* TurnPage::make_panel() {
  form_->add(tr("Flop"), flop_, tr("Type or paste three cards, such as AsQdJh."));
  form_->add(tr("In the report"), report_flops_);
  form_->add_wide(source_note_);
  form_->add_wide(rules_);
  return form_;
}

void TurnPage::add_views() {
  const auto add = [this](TurnView* view, const QString& title) {
    turn_views_.push_back(view);
    add_view(view, title);
  };
  add(new CardsView(inputs()), tr("Cards"));
  add(new FactorsView(inputs()), tr("Factors"));
  add(new BetsView, tr("Bets"));
  add_view(report_, tr("Report"));
}

const TurnTable* TurnPage::report_table() const {
  if (report_->report() == nullptr) return nullptr;
  const std::vector<TurnTable>& tables = report_->report()->flops;
  const auto found = std::ranges::find(tables, flop_->value(), &TurnTable::flop);
  return found == tables.end() ? nullptr : &*found;
}

void TurnPage::follow_report(bool by_user) {
  Choice::Items flops;
  if (const Report* report = report_->report()) {
    for (const TurnTable& table : report->flops)
      flops.emplace_back(qt_text(to_string(table.flop.cards())), cards_text(table.flop.cards()));
  }
  report_flops_->set_items(flops);
  form_->set_row_visible(report_flops_, !flops.isEmpty());
  if (by_user && !flops.isEmpty() && report_table() == nullptr) flop_->setText(flops.front().first);
  show_results();
}

void TurnPage::show_results() {
  const Flop flop = flop_->value();
  report_->set_context(flop, rules_->rules().wheel);
  report_flops_->show_key(qt_text(to_string(flop.cards())));
  const TurnTable* reported = report_table();
  const TurnScene scene{reported != nullptr ? *reported : TurnTable{flop}, rules_->rules()};
  show_figures(scene.table);
  for (TurnView* view : turn_views_) view->set_scene(scene);
}

void TurnPage::show_figures(const TurnTable& table) {
  const int bet = default_flop_bet_percent(table.flop, rules_->rules().wheel);
  flop_bet_->set(short_number(bet) + '%');
  turn_pot_->set(fixed(pot_after_call(kDefaultPot, bet), 1));
  for (const Measure measure : kMeasures) {
    const TurnWords::Style style = TurnWords::measure(measure);
    const Cell mean = number_cell(table.mean()[measure], style.decimals, style.scale);
    means_[measure]->set(mean.text, mean.number);
  }
}

}  // namespace explorer::ui
