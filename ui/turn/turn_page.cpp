#include "ui/turn/turn_page.hpp"

#include <QTabWidget>

#include "core/holdem/equity.hpp"
#include "ui/common/choice.hpp"
#include "ui/common/file_dialogs.hpp"
#include "ui/common/format.hpp"
#include "ui/turn/bets_view.hpp"
#include "ui/turn/cards_view.hpp"
#include "ui/turn/factors_view.hpp"
#include "ui/turn/range_editor.hpp"
#include "ui/turn/report_view.hpp"
#include "ui/turn/rules_box.hpp"
#include "ui/turn/strategy_view.hpp"
#include "ui/turn/study/new_study_dialog.hpp"
#include "ui/turn/study/study_view.hpp"
#include "ui/turn/words.hpp"

namespace explorer::ui {

using namespace holdem;

TurnPage::TurnPage(JobRunner& runner)
    : equity_job_(new Job(runner, this)),
      flop_(new ValueField<Flop>(parse_flop, "Ks 7d 2c")),
      form_(new Form),
      report_flops_(new Choice),
      source_(new Choice({{"report", tr("The report")}, {"solver", tr("Our solver")}})),
      source_note_(new Note(Note::Tone::quiet)),
      stale_(new Note(Note::Tone::error)),
      rules_(new RulesBox(inputs())),
      solver_(new SolverPanel(runner, inputs())),
      oop_(new RangeEditor(inputs(), "oop", tr("OOP's range (acts first)"), default_oop_range())),
      ip_(new RangeEditor(inputs(), "ip", tr("IP's range"), default_ip_range())),
      report_(new ReportView(runner, inputs())),
      strategy_(new StrategyView(runner)),
      flop_bet_(new Figure("flop-bet", tr("Flop bet"),
                           tr("Unless you set it, OOP bets 25% of the pot on a flop of one suit or "
                              "one that allows a straight, and else 35%."))),
      turn_pot_(new Figure("turn-pot", tr("Turn pot"), tr("After the flop bet is called."))) {
  for (const Measure measure : kMeasures) {
    const TurnWords::Style style = TurnWords::measure(measure);
    means_[measure] = new Figure("mean-" + qt_text(to_string(measure)),
                                 tr("%1, mean (%2)").arg(style.name, style.unit), style.meaning);
  }
  inputs().add("flop", flop_);
  inputs().add("measures-from", source_);
  arrange(make_panel(), {flop_bet_, turn_pot_, means_[Measure::equity], means_[Measure::ev],
                         means_[Measure::average_bet]});
  // Beside the tabs it moves nothing when it appears, as it may in the middle of a drag.
  stale_->setWordWrap(false);
  views()->setCornerWidget(stale_);
  add_views();
  add_study(runner);
  solver_->watch({flop_, oop_->field(), ip_->field()});
  connect(flop_, &Field::accepted, this, &TurnPage::follow_deal);
  connect(rules_, &RulesBox::changed, this, &TurnPage::follow_deal);
  for (const RangeEditor* editor : {oop_, ip_})
    connect(editor, &RangeEditor::changed, this, &TurnPage::follow_deal);
  for (const auto signal : {&SolverPanel::settings_changed, &SolverPanel::solved_changed})
    connect(solver_, signal, this, &TurnPage::show_results);
  connect(solver_, &SolverPanel::settings_changed, this,
          [this] { report_->set_context(solver_->spot()); });
  connect(solver_, &SolverPanel::started, this, [this] {
    from_study_.reset();
    if (report_table() != nullptr) source_->choose("solver");
  });
  connect(source_, &Choice::chosen, this, &TurnPage::show_results);
  connect(report_flops_, &Choice::chosen, this, [this] {
    source_->choose("report");
    flop_->type_text(report_flops_->key());
  });
  connect(report_, &ReportView::report_changed, this, &TurnPage::follow_report);
  connect(report_, &ReportView::refused, this, [this] { views()->setCurrentWidget(report_); });
  follow_deal();
  follow_report(false);
}

QWidget* TurnPage::make_panel() {
  source_note_->setObjectName("source-note");
  stale_->setObjectName("stale");
  report_flops_->setPlaceholderText(tr("Not this flop"));
  auto* details = new QTabWidget;
  details->setObjectName("turn-details");
  details->setDocumentMode(true);
  solver_->setContentsMargins(0, 6, 0, 0);
  rules_->setContentsMargins(0, 6, 0, 0);
  details->addTab(solver_, tr("Solver"));
  details->addTab(rules_, tr("Factor rules"));
  form_->add(tr("Flop"), flop_, tr("Type or paste three cards, such as AsQdJh."));
  form_->add(tr("In the report"), report_flops_);
  form_->add(tr("Measures from"), source_);
  form_->add_wide(source_note_);
  form_->add_wide(details);
  return form_;
}

void TurnPage::add_views() {
  const auto add = [this](TurnView* view, const QString& title) {
    turn_views_.push_back(view);
    add_view(view, title);
    connect(view, &TurnView::card_picked, this, [this](Card turn) {
      if (solved_table() == nullptr || flop_->value().set().contains(turn)) return;
      strategy_->start_at(turn);
      views()->setCurrentWidget(strategy_);
    });
  };
  add(new CardsView(inputs()), tr("Cards"));
  add(new FactorsView(inputs()), tr("Factors"));
  add(new BetsView, tr("Bets"));
  add_view(strategy_, tr("Strategy"));
  auto* ranges = new QWidget;
  ranges->setLayout(
      column_of({{row_of({{oop_, 1}, {ip_, 1}}), 1},
                 new Note(Note::Tone::quiet,
                          tr("The example ranges are plausible for a three-bet pot, but "
                             "are not solved preflop play. The boxes also take ranges "
                             "from PioSOLVER, GTO Wizard, GTO+, Equilab and MonkerSolver."))}));
  add_view(ranges, tr("Ranges"));
  depend_on(ranges);
  add_view(report_, tr("Report"));
}

void TurnPage::add_study(JobRunner& runner) {
  study_ = new StudyView(runner, inputs());
  add_view(study_, tr("Study"));
  connect(&study_->bar(), &StudyBar::new_study_wanted, this, &TurnPage::ask_new_study);
  connect(report_, &ReportView::add_to_study, this, [this] {
    views()->setCurrentWidget(study_);
    if (may_feed_study()) study_->bar().add(flops_of(*report_->report(), report_->player()));
  });
  connect(study_, &StudyView::flop_picked, this, [this](const StudyFlop& flop) {
    flop_->type_text(qt_text(to_string(flop.table.flop.cards())));
    from_study_ = flop.table;
    show_results();
    views()->setCurrentIndex(0);
  });
}

bool TurnPage::may_feed_study() {
  const Field* bad = bad_field();
  if (bad != nullptr) study_->bar().say_problem(bad->named_problem());
  return bad == nullptr;
}

void TurnPage::ask_new_study() {
  if (!may_feed_study()) return;
  auto* dialog = new NewStudyDialog(this);
  connect(dialog, &QDialog::accepted, this, [this, dialog] {
    const StudySettings settings{dialog->equity_only(), solver_->spot(),
                                 solver_->options().accuracy};
    const FlopList flops = dialog->flops();
    const QString path = ask_save_path(this, "turns.study", tr("Studies (*.study)"), false);
    if (!path.isEmpty()) study_->bar().start(path, settings, flops);
  });
  dialog->open();
}

void TurnPage::open_study(const QString& path) {
  study_->bar().open(path);
  views()->setCurrentWidget(study_);
}

void TurnPage::open_report(const QString& path) {
  report_->open(path);
  views()->setCurrentWidget(report_);
}

void TurnPage::open_ranges(const QString& path) {
  oop_->open(path);
  if (oop_->file_has_both_players()) ip_->open(path);
  views()->setCurrentWidget(oop_->parentWidget());
}

void TurnPage::paste_report() { report_->paste(); }

void TurnPage::solve_or_cancel() { solver_->solve_or_cancel(); }

void TurnPage::adopt_results(const TurnPage& other) { solver_->adopt(other.solver_->solved()); }

void TurnPage::follow_deal() {
  from_study_.reset();
  const Flop flop = flop_->value();
  const Spot deal{.board = {flop.cards().begin(), flop.cards().end()},
                  .oop = oop_->range(),
                  .ip = ip_->range(),
                  .wheel = rules_->rules().wheel};
  compute_equities();
  solver_->set_deal(deal);
  oop_->set_board(flop.set());
  ip_->set_board(flop.set());
  report_->set_context(solver_->spot());
  show_results();
}

void TurnPage::compute_equities() {
  if (must_wait()) return;
  const Flop flop = flop_->value();
  // An empty range is no equity, and the solver's panel says why.
  equity_job_->run([flop, oop = oop_->range(),
                    ip = ip_->range()](std::stop_token) { return turn_equities(flop, oop, ip); },
                   [this, flop](const Result<TurnTable>& table) {
                     equities_ = table.value_or(TurnTable{flop});
                     show_results();
                   });
}

const TurnTable* TurnPage::report_table() const {
  if (report_->report() == nullptr) return nullptr;
  const std::vector<TurnTable>& tables = report_->report()->flops;
  const auto found = std::ranges::find(tables, flop_->value(), &TurnTable::flop);
  return found == tables.end() ? nullptr : &*found;
}

const TurnTable* TurnPage::solved_table() const {
  const auto& solved = solver_->solved();
  return solved && solved->solution.turns->flop == flop_->value() ? &*solved->solution.turns
                                                                  : nullptr;
}

void TurnPage::follow_report(bool by_user) {
  Choice::Items flops;
  if (const Report* report = report_->report()) {
    for (const TurnTable& table : report->flops)
      flops.emplace_back(qt_text(to_string(table.flop.cards())), cards_text(table.flop.cards()));
  }
  report_flops_->set_items(flops);
  form_->set_row_visible(report_flops_, !flops.isEmpty());
  if (by_user && !flops.isEmpty()) {
    from_study_.reset();
    if (report_table() == nullptr) flop_->type_text(flops.front().first);
    source_->choose("report");
  }
  show_results();
}

void TurnPage::show_results() {
  const Flop flop = flop_->value();
  report_flops_->show_key(qt_text(to_string(flop.cards())));
  form_->set_row_visible(source_, report_table() != nullptr);
  TurnScene scene{{flop}, rules_->rules()};
  bool stale = false;
  if (from_study_) {
    scene.table = *from_study_;
    source_note_->say(tr("The measures are the study's, under its own settings."));
  } else if (report_table() != nullptr && source_->key() == "report") {
    scene.table = *report_table();
    source_note_->say(tr("The measures and the turn pot are the report's."));
  } else if (solved_table() != nullptr) {
    scene.table = *solved_table();
    stale = solver_->is_stale();
    const auto doubt = solver_->solved()->solution.doubt();
    source_note_->say(doubt ? translated(*doubt)
                            : tr("The measures are solved, against the hands with which IP calls "
                                 "the flop. Click a card "
                                 "for its strategy."));
  } else {
    if (equities_ && equities_->flop == flop) scene.table = *equities_;
    source_note_->say(tr(
        "Equity is exact, against IP's whole range. Solve, or paste a report, for EV and bets."));
  }
  stale_->say(stale ? tr("Stale: these results are from before your last change. Solve again.")
                    : QString());
  show_figures(scene.table, stale);
  for (TurnView* view : turn_views_) view->set_scene(scene);
  strategy_->set_scene(solved_table() != nullptr ? solver_->solved()->solver : nullptr);
  strategy_->set_flop(flop);
  study_->set_rules(scene.rules);
  study_->bar().set_memory_limit(solver_->options().most_megabytes);
}

void TurnPage::show_figures(const TurnTable& table, bool stale) {
  const Spot spot = solver_->spot();
  const double bet = 100 * spot.flop_bet() / spot.pot;
  const double our_pot = pot_after_call(spot.pot, bet);
  const double pot = table.pot > 0 && !stale ? table.pot : our_pot;
  // A report with a pot of its own came from some other flop bet.
  const bool our_line = std::abs(pot - our_pot) < 1e-6 * pot;
  flop_bet_->set(our_line ? short_number(bet) + '%' : QString(),
                 our_line ? std::optional(bet) : std::nullopt);
  turn_pot_->set(fixed(pot, 1), pot);
  for (const Measure measure : kMeasures) {
    const TurnWords::Style style = TurnWords::measure(measure);
    const Cell mean = number_cell(table.mean()[measure], style.decimals, style.scale);
    means_[measure]->set(mean.text, mean.number);
    means_[measure]->setEnabled(!stale);
  }
}

}  // namespace explorer::ui
