#include "ui/turn/study/fit_view.hpp"

#include "ui/turn/study/fit_tables.hpp"
#include "ui/turn/study/study_words.hpp"
#include "ui/turn/tables.hpp"

namespace explorer::ui {

using namespace holdem;

FitView::FitView(TurnModel& model)
    : StudyPart(model),
      finding_(Answer::sentence("finding")),
      warnings_(new Note(Tone::error, "regression-warnings")),
      sentences_(new Sentences("findings", tr("Findings"))),
      plot_(new LineChart("coefficient-plot", tr("Coefficients"))),
      terms_(new TableView("regression", tr("Coefficients"))),
      bets_(new BarChart("study-bets", tr("Bet mix by factor"))),
      legend_(new Legend),
      worst_(new TableView("worst-fits", tr("Worst fits"))),
      details_(new Panel(column_of(
          {warnings_, {sentences_, 1}, {terms_, 1}, legend_, {bets_, 1}, {worst_, 1}}, 2))) {
  terms_->fit_rows(20, 70);
  details_->titled(QString());
  Panel* effects = (new Panel(plot_))->titled(measure_choice(studies_.measure.name()));
  effects->set_hint(tr("grey may be chance"));
  arrange({finding_}, row_of({{details_, 60}, {effects, 40}}));
  follow(studies_.regression, {finding_, effects, details_}, [this] {
    const auto& [pool, regression] = *studies_.regression.answer();
    return StudyWords::figure(regression.subject, studies_.measure.value()) + " · " +
           StudyWords::pool(pool);
  });
  plot_->export_as([this] { return terms_->table(); });
  connect(worst_, &TableView::opened, this, [this](int row) {
    model_.show_study_flop(misfits_[row].flop);
    emit turns_wanted();
  });
}

void FitView::refresh() {
  constexpr int kMostWarnings = 4;
  if (!has_fit()) return;
  const auto& [pool, regression] = *studies_.regression.answer();
  const Measure measure = studies_.measure.value();
  const Fit none;
  const Fit& fit = regression.fits[measure] ? *regression.fits[measure] : none;
  show_answer(regression, StudyWords::name(pool.path));
  show_sentences(regression);
  warnings_->say(translated(regression.warnings, kMostWarnings));
  plot_->set_plot(FitTables::coefficients({&fit}, StudyWords::style(regression.subject, measure)));
  show_details(regression, fit);
}

void FitView::show_answer(const Regression& regression, const QString& name) {
  const Measure measure = studies_.measure.value();
  if (!regression.fits[measure]) {
    finding_->wait(name, tr("This study does not have this measure"),
                   tr("Start a solved study, or add reports."));
    return;
  }
  const auto& settings = studies_.study.settings();
  finding_->say(
      name + (studies_.study.is_solved_here() ? " · " + StudyWords::line(*settings) : QString()),
      translated(findings(regression, measure).front().sentence),
      FitTables::summary(*regression.fits[measure]));
}

void FitView::show_sentences(const Regression& regression) {
  std::vector<Sentences::Line> lines;
  for (const Measure measure : kMeasures) {
    if (!regression.fits[measure]) continue;
    lines.push_back({StudyWords::figure(regression.subject, measure), Tone::heading});
    std::ranges::copy(StudyWords::sentences(findings(regression, measure)),
                      std::back_inserter(lines));
  }
  sentences_->set_lines(lines);
}

void FitView::show_details(const Regression& regression, const Fit& fit) {
  using Detail = StudyModel::Detail;
  const Detail detail = studies_.detail.value();
  for (const auto& [shown_for, widget] :
       std::initializer_list<std::pair<Detail, QWidget*>>{{Detail::findings, sentences_},
                                                          {Detail::coefficients, terms_},
                                                          {Detail::bets, bets_},
                                                          {Detail::worst_fits, worst_}}) {
    widget->setVisible(detail == shown_for);
    if (detail == shown_for) details_->set_title(widget->accessibleName());
  }
  legend_->setVisible(detail == Detail::bets);
  details_->set_hint(detail == Detail::findings     ? tr("other things equal, with 95% intervals")
                     : detail == Detail::worst_fits ? tr("click a row to open its flop")
                     : detail == Detail::bets && regression.bets.empty()
                         ? tr("This study has no bets.")
                         : QString());

  const TurnWords::Style style = StudyWords::style(regression.subject, studies_.measure.value());
  misfits_ = fit.worst;
  const Table terms = FitTables::terms(fit, style);
  terms_->stretch_column(terms.columns.back().hidden ? std::nullopt : std::optional(5));
  terms_->set_table(terms);
  worst_->set_table(FitTables::worst(fit, style));
  if (detail != Detail::bets) return;
  bets_->set_bars(FitTables::bet_mixes(regression));
  legend_->set_keys(TurnTables::keys_of(bets_->bars()));
}

}  // namespace explorer::ui
