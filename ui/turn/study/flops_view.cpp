#include "ui/turn/study/flops_view.hpp"

#include <QMessageBox>

#include "ui/design/buttons.hpp"
#include "ui/page/bindings.hpp"
#include "ui/turn/study/study_words.hpp"

namespace explorer::ui {

using namespace holdem;

FlopsView::FlopsView(TurnModel& model)
    : StudyPart(model),
      answer_(Answer::sentence("flops-summary")),
      table_(new TableView("study-flops", tr("The study's flops"))),
      picked_name_(caption({}, Tone::heading)),
      turns_(button("open-flop-turns", tr("Show its turns"), this, [this] { open_picked(false); })),
      strategy_(button("open-flop-strategy", tr("Show its strategy"), this,
                       [this] { open_picked(true); })),
      replace_(button("replace-flop", tr("Replace with the report…"), this,
                      [this] { ask_and_replace(); })),
      remove_(button("remove-flop", tr("Remove…"), this, [this] { ask_and_remove(); })),
      refine_(
          button("refine-flop", tr("Solve it finer"), this,
                 [this] { studies_.study.refine({*picked_}, studies_.finer_accuracy.value()); })),
      refine_all_(button("refine-flops", tr("Solve all finer"), this,
                         [this] { studies_.study.refine({}, studies_.finer_accuracy.value()); })) {
  table_->allow_sorting();
  for (QWidget* opener : {turns_, strategy_})
    opener->setToolTip(
        tooltip(tr("For a flop that was solved here, the window takes the study's situation. Undo "
                   "brings yours back.")));
  replace_->setToolTip(tooltip(tr("Paste or open another solver's report of this flop first.")));
  panel_ = (new Panel(table_))->titled(table_->accessibleName());
  arrange({answer_}, row_of({{panel_, 1}, new Panel(make_actions())}));
  connect(table_, &TableView::picked, this, [this](int row) {
    picked_ = rows_[row];
    show_actions();
  });
}

QLayout* FlopsView::make_actions() {
  return column_of({picked_name_,
                    turns_,
                    strategy_,
                    replace_,
                    remove_,
                    {},
                    labelled_field(studies_.finer_accuracy, tr("Finer, in % of the pot"), 64),
                    refine_,
                    refine_all_},
                   tokens::kRadius);
}

Table FlopsView::table_of(const StudyFlops& done, const FlopList& waiting) {
  Table table{
      {{tr("Flop")},
       {tr("Source")},
       {tr("Figures for")},
       {tr("Weight"), tr("How many of the 22,100 flops it stands for, if it has a weight.")},
       {tr("Turns")},
       {tr("Accuracy\n% pot"), tr("The exploitability that its solve reached.")},
       {tr("Line reached\n%"), tr("How often the line gets to the turn.")}}};
  const auto flop_cell = [](const Flop& flop) {
    const auto& [a, b, c] = flop.cards();
    return Cell{.text = cards_text(flop.cards()),
                .order = (a.index() * kDeckSize + b.index()) * kDeckSize + c.index(),
                .has_cards = true};
  };
  const auto weight_cell = [](double weight) { return Cell{short_number(weight), weight}; };
  const std::map<std::string, QString> ours{{"solver", tr("Solved here")},
                                            {"equity", tr("Exact equity")}};
  std::map<std::string_view, QString> whose;  // By basis, since it is slow to read.
  for (const auto& flop : done) {
    if (!whose.contains(flop->basis))
      whose[flop->basis] = qt_text(*subject_of(*flop).whose(Measure::equity));
    table.rows.push_back(
        {flop_cell(flop->table.flop),
         {ours.contains(flop->source) ? ours.at(flop->source) : qt_text(flop->source)},
         {whose[flop->basis]},
         weight_cell(flop->weight),
         number_cell(static_cast<double>(flop->table.rows.size()), 0),
         number_cell(flop->exploitability_percent, 3),
         percent_cell(flop->line_frequency, 1)});
  }
  const Cell waits{.text = tr("Waiting"), .quiet = true};
  for (const auto& [flop, weight] : waiting)
    table.rows.push_back({flop_cell(flop), waits, {}, weight_cell(weight), {}, {}, {}});
  table.hide_empty_columns();
  return table;
}

void FlopsView::refresh() {
  if (studies_.study.waiting().empty() && !has_flops()) return;
  if (done_ != studies_.study.flops() || waiting_ != studies_.study.waiting()) list_flops();
  show_answer();
  show_actions();
  table_->set_subject(StudyWords::name(studies_.study.path()), false);
}

void FlopsView::list_flops() {
  done_ = studies_.study.flops();
  waiting_ = studies_.study.waiting();
  rows_.clear();
  for (const auto& flop : done_) rows_.push_back(flop->table.flop);
  for (const WeightedFlop& listed : waiting_) rows_.push_back(listed.flop);
  if (std::ranges::count(rows_, picked_) == 0) picked_ = rows_.front();
  table_->set_table(table_of(done_, waiting_));
}

void FlopsView::show_answer() {
  std::optional<double> worst;
  for (const auto& flop : done_) worst = std::max(worst, flop->exploitability_percent);
  const QString count = tr("%1 of %2 flops are done")
                            .arg(fixed(static_cast<double>(done_.size()), 0),
                                 fixed(static_cast<double>(rows_.size()), 0));
  const OpenStudy& study = studies_.study;
  answer_->say(StudyWords::name(study.path()),
               worst ? tr("%1, and every solve is %2")
                           .arg(count, TurnWords::accuracy({.exploitability_percent = *worst}))
                     : count,
               study.is_solved_here() ? StudyWords::line(*study.settings())
                                      : StudyWords::settings(study.basis()).join(tr(", ")));
}

const StudyFlop* FlopsView::picked_flop() const {
  const auto found =
      std::ranges::find(done_, picked_, [](const auto& flop) { return flop->table.flop; });
  return found == done_.end() ? nullptr : found->get();
}

void FlopsView::show_actions() {
  const StudyFlop* flop = picked_flop();
  const bool is_own_file = !studies_.study.path().isEmpty();
  const bool can_refine = studies_.study.is_solved_here() && studies_.finer_accuracy.is_readable();
  const bool is_fine = flop != nullptr && flop->exploitability_percent.value_or(HUGE_VAL) <=
                                              studies_.finer_accuracy.value();
  table_->mark(static_cast<int>(std::ranges::find(rows_, picked_) - rows_.begin()));
  picked_name_->setText(cards_text(picked_->cards()));
  panel_->set_hint(is_own_file ? tr("pick one to open or change it")
                               : tr("the example cannot be changed"));
  turns_->setEnabled(flop != nullptr && !flop->table.rows.empty());
  strategy_->setEnabled(flop != nullptr && flop->exploitability_percent);
  replace_->setEnabled(is_own_file && model_.report.table_of(*picked_) != nullptr);
  remove_->setEnabled(is_own_file);
  refine_->setEnabled(can_refine && !is_fine);
  refine_all_->setEnabled(can_refine);
}

void FlopsView::open_picked(bool with_strategy) {
  model_.show_study_flop(*picked_);
  with_strategy ? model_.solve_study_flop() : model_.take_study_situation();
  emit with_strategy ? strategy_wanted() : turns_wanted();
}

void FlopsView::ask_and_remove() {
  ask(tr("Remove %1 from %2? Its figures are lost, and Undo does not bring them back.")
          .arg(cards_text(picked_->cards()), StudyWords::name(studies_.study.path())),
      tr("&Remove"), [this, flop = *picked_] { studies_.study.remove(flop); });
}

void FlopsView::ask_and_replace() {
  std::vector<StudyFlop> flops = flops_of(*model_.report.report(), model_.report.report_player());
  std::erase_if(flops, [this](const StudyFlop& flop) { return flop.table.flop != picked_; });
  ask(tr("Put the report in place of %1? The figures that the study has for it are lost.")
          .arg(cards_text(picked_->cards())),
      tr("&Replace"), [this, flops] { studies_.study.add(flops, {}, {.replace = true}); });
}

void FlopsView::ask(const QString& question, const QString& yes, const std::function<void()>& act) {
  auto* box = new QMessageBox(QMessageBox::Warning, "Strategy Explorer", question,
                              QMessageBox::Cancel, this);
  box->setTextFormat(Qt::PlainText);
  box->setAttribute(Qt::WA_DeleteOnClose);
  QPushButton* agree = box->addButton(yes, QMessageBox::DestructiveRole);
  agree->setObjectName("confirm-change");
  box->setDefaultButton(QMessageBox::Cancel);
  connect(agree, &QPushButton::clicked, this, act);
  box->open();
}

}  // namespace explorer::ui
