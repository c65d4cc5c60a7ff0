#include "ui/turn/study/study_view.hpp"

#include <QCheckBox>
#include <QTabWidget>

#include "ui/common/choice.hpp"
#include "ui/common/format.hpp"
#include "ui/common/layout.hpp"
#include "ui/common/table_view.hpp"
#include "ui/turn/factors_view.hpp"
#include "ui/turn/study/fit_tables.hpp"
#include "ui/turn/tables.hpp"
#include "ui/turn/words.hpp"

namespace explorer::ui {
namespace {

using namespace holdem;

QString as_lines(const std::vector<Message>& messages) {
  QStringList lines;
  for (const Message& message : messages) lines << translated(message);
  return lines.join('\n');
}

std::optional<bool> yes_or_no(const Choice* choice) {
  return choice->key() == "any" ? std::nullopt : std::optional(choice->key() == "yes");
}

}  // namespace

StudyView::StudyView(JobRunner& runner, Inputs& inputs)
    : job_(new Job(runner, this)),
      bar_(new StudyBar(runner, inputs)),
      measure_(measure_choice()),
      paired_(new Choice(
          {{"any", tr("Paired or not")}, {"yes", tr("Paired")}, {"no", tr("Unpaired")}})),
      suits_(new Choice({{"any", tr("Any suits")},
                         {"1", tr("Monotone")},
                         {"2", tr("Two-tone")},
                         {"3", tr("Rainbow")}})),
      connected_(new Choice(
          {{"any", tr("Connected or not")}, {"yes", tr("Connected")}, {"no", tr("Disconnected")}})),
      high_card_(new Choice({{"any", tr("Any high card")}})),
      warnings_(new Note(Note::Tone::error)),
      findings_(new Note(Note::Tone::heading)),
      summary_(new Note(Note::Tone::plain)),
      plot_(new LineChart("coefficient-plot", tr("Coefficients"))),
      table_(new TableView("regression", tr("Coefficients"))),
      worst_(new TableView("worst-fits", tr("Worst fits"))),
      bets_(new BarChart("study-bets", tr("Bet mix by factor"))),
      details_(new QTabWidget) {
  warnings_->setObjectName("regression-warnings");
  findings_->setObjectName("findings");
  summary_->setObjectName("regression-summary");
  table_->stretch_column(5);
  table_->fit_rows(18, 26);
  auto* coefficients = new QWidget;
  coefficients->setLayout(row_of({{plot_, 2}, {table_, 3}}));
  details_->setObjectName("study-details");
  details_->setDocumentMode(true);
  details_->addTab(coefficients, tr("Coefficients"));
  details_->addTab(bets_, tr("Bet sizes"));
  details_->addTab(worst_, tr("Worst fits"));
  setLayout(column_of({bar_,
                       make_filters(inputs),
                       make_terms(inputs),
                       warnings_,
                       findings_,
                       {details_, 1},
                       summary_}));
  connect(bar_, &StudyBar::flops_changed, this, [this] { invalidate(); });
  connect(measure_, &Choice::chosen, this, &StudyView::show_regression);
  connect(worst_, &TableView::opened, this, &StudyView::open_misfit);
}

QBoxLayout* StudyView::make_filters(Inputs& inputs) {
  for (int rank = kRankCount - 1; rank >= 0; --rank)
    high_card_->addItem(tr("%1-high").arg(kRankLetters[rank]), QString(kRankLetters[rank]));
  inputs.add("study-measure", measure_);
  QBoxLayout* row =
      row_of({label_for(measure_, tr("Measure")), measure_, {}, label_for(paired_, tr("Flops"))});
  for (const auto& [name, choice] : {std::pair("study-paired", paired_),
                                     {"study-suits", suits_},
                                     {"study-connected", connected_},
                                     {"study-high-card", high_card_}}) {
    inputs.add(name, choice);
    choice->setAccessibleName(choice->itemText(0));
    row->addWidget(choice->fit_to_items());
    connect(choice, &Choice::chosen, this, [this] { invalidate(); });
  }
  connected_->setToolTip(
      tooltip(tr("A flop is connected if two hole cards can already make a straight.")));
  return row;
}

QBoxLayout* StudyView::make_terms(Inputs& inputs) {
  QBoxLayout* row = row_of({});
  for (const Factor factor : kFactors) {
    if (factor == Factor::under) continue;
    QCheckBox* box = terms_[factor] = new QCheckBox(TurnWords::factor(factor).title);
    box->setToolTip(tooltip(TurnWords::factor(factor).tip));
    box->setChecked(Model::kUsualTerms.has(factor));
    inputs.add("term-" + qt_text(to_string(factor)), box);
    row->addWidget(box);
    connect(box, &QCheckBox::toggled, this, [this] { invalidate(); });
  }
  row->addStretch();
  return row;
}

// A running solve hands over the same rules at every update, and those need no refit.
void StudyView::set_rules(const FactorRules& rules) {
  if (scene() != rules) set_scene(rules);
}

Measure StudyView::measure() const { return kMeasures[measure_->currentIndex()]; }

void StudyView::refresh(const FactorRules& rules) {
  Model model{.rules = rules,
              .filter = {.paired = yes_or_no(paired_), .connected = yes_or_no(connected_)}};
  if (suits_->currentIndex() > 0) model.filter.suits = suits_->key().toInt();
  if (high_card_->currentIndex() > 0)
    model.filter.high_card = static_cast<Rank>(kRankCount - high_card_->currentIndex());
  for (const auto& [factor, box] : terms_) model.terms.set(factor, box->isChecked());
  job_->run(
      [shared = bar_->flops(), model](std::stop_token) {
        std::vector<const StudyFlop*> flops(shared.size());
        std::ranges::transform(shared, flops.begin(), [](const auto& flop) { return flop.get(); });
        return flops.empty() ? Regression() : regress(flops, model);
      },
      [this](Regression regression) {
        regression_ = std::move(regression);
        show_regression();
      });
}

void StudyView::show_regression() {
  const std::optional<Fit>& known = regression_.fits[measure()];
  const Fit fit = known.value_or(Fit());
  warnings_->say(as_lines(regression_.warnings));
  findings_->say(
      known ? as_lines(findings(fit, measure()))
      : regression_.rows > 0
          ? tr("This study does not have this measure. Start a solved study, or add reports.")
          : QString());
  summary_->say(known ? FitTables::summary(fit) + ' ' +
                            tr("A position's effect is against the unticked ones and undercards.")
                      : QString());
  plot_->set_plot(FitTables::coefficients(fit, measure()));
  table_->set_table(FitTables::terms(fit, measure()));
  worst_->set_table(FitTables::worst(fit, measure()));
  std::vector<std::pair<QString, std::vector<double>>> mixes(kFactorCount);
  std::ranges::transform(kFactors, mixes.begin(), [this](Factor factor) {
    return std::pair(TurnWords::factor(factor).title, regression_.bet_mixes[factor]);
  });
  bets_->set_bars(TurnTables::bet_mixes(regression_.bets, mixes));
  details_->setTabEnabled(details_->indexOf(bets_),
                          regression_.rows == 0 || !regression_.bets.empty());
}

void StudyView::open_misfit(int row) {
  const Flop flop = regression_.fits[measure()]->worst[row].flop;
  const auto found =
      std::ranges::find(bar_->flops(), flop, [](const auto& stored) { return stored->table.flop; });
  if (found != bar_->flops().end()) emit flop_picked(**found);
}

}  // namespace explorer::ui
