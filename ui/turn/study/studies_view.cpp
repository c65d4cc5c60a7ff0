#include "ui/turn/study/studies_view.hpp"

#include <QFileInfo>

#include "core/common/text.hpp"
#include "core/holdem/study/basis_words.hpp"
#include "ui/design/buttons.hpp"
#include "ui/design/file_dialogs.hpp"
#include "ui/page/bindings.hpp"
#include "ui/turn/study/fit_tables.hpp"
#include "ui/turn/study/new_study_dialog.hpp"
#include "ui/turn/tables.hpp"
#include "ui/turn/words.hpp"

namespace explorer::ui {

using namespace holdem;

StudiesView::StudiesView(TurnModel& model)
    : model_(model),
      studies_(model.studies),
      finding_(Answer::sentence("finding")),
      progress_(new StatusLine("study-status", StatusLine::Shape::one_line)),
      problem_(new Note(Tone::error, "study-problem")),
      mix_(link("mix-study", tr("Add them anyway"), this, [this] { studies_.study.add_anyway(); })),
      export_(link("export-study", tr("Export rows…"), this, [this] { export_rows(); })),
      findings_(new Note(Tone::plain, "findings")),
      warnings_(new Note(Tone::error, "regression-warnings")),
      plot_(new LineChart("coefficient-plot", tr("Coefficients"))),
      terms_(new TableView("regression", tr("Coefficients"))),
      bets_(new BarChart("study-bets", tr("Bet mix by factor"))),
      legend_(new Legend),
      worst_(new TableView("worst-fits", tr("Worst fits"))) {
  Choice* measure = choice_for(studies_.measure, [](Measure each) {
    return tr("What moves: %1").arg(TurnWords::measure(each).name);
  });
  Panel* effects = (new Panel(column_of({warnings_, findings_, {plot_, 1}}, 2)))
                       ->titled(measure->as_title(tr("Measure")));
  effects->set_hint(tr("grey may be chance"));
  arrange({finding_}, column_of({make_bar(), {row_of({{effects, 44}, {make_details(), 56}}), 1}}));
  follow(studies_.regression, {finding_, effects, details_}, [this] {
    const auto& answer = studies_.regression.answer();
    if (!answer) return QString();
    const StudyModel::Pool& pool = answer->request;
    return QStringList{figure_name(), name_of(pool.path),
                       tr("%1 of %2 flops").arg(pool.flops.size()).arg(pool.planned),
                       TurnWords::study_model(pool.model)}
        .join(" · ");
  });
  connect(progress_, &StatusLine::acted, this, [this] { studies_.study.pause_or_resume(); });
  connect(worst_, &TableView::opened, this, [this](int row) {
    model_.show_study_flop(misfits_[row].flop);
    emit flop_shown();
  });
}

Panel* StudiesView::make_bar() {
  const auto ask_and_open = [this] {
    if (const QString path =
            ask_open_path(this, tr("Studies (*.study *.sqlite *.db);;All files (*)"));
        !path.isEmpty())
      studies_.study.open(path);
  };
  bar_ = new Panel(column_of(
      {row_of({link("new-study", tr("New study…"), this, [this] { ask_new_study(); }),
               link("open-study", tr("Open…"), this, ask_and_open),
               link("example-study", tr("Example"), this, [this] { studies_.study.open({}); }),
               export_,
               {progress_, 1}},
              tokens::kTight),
       row_of({{problem_, 1}, mix_})},
      0));
  return bar_;
}

Panel* StudiesView::make_details() {
  using enum StudyModel::Detail;
  terms_->fit_rows(20, 70);
  Choice* detail = choice_for(studies_.detail,
                              labels<StudyModel::Detail>({{coefficients, terms_->accessibleName()},
                                                          {bets, bets_->accessibleName()},
                                                          {worst_fits, worst_->accessibleName()}}));
  details_ = new Panel(column_of({{terms_, 1}, legend_, {bets_, 1}, {worst_, 1}}, 0));
  return details_->titled(detail->as_title(tr("Table to show")));
}

void StudiesView::set_watched(bool watched) {
  View::set_watched(watched);
  studies_.set_watched(watched);
}

QString StudiesView::name_of(const QString& path) {
  return path.isEmpty() ? tr("Example: exact equity on all 1,755 flops, with the example ranges")
                        : QFileInfo(path).fileName();
}

TurnWords::Style StudiesView::figure_style() const {
  const StudyFlop* first = studies_.first_fitted();
  const Measure measure = studies_.measure.value();
  if (first == nullptr || measure != Measure::equity) return TurnWords::measure(measure);
  using enum TurnFigures::Source;
  return TurnWords::figure(
      is_equity_only(*first) ? Figure::range_equity : Figure::equity,
      {.flop = first->table.flop, .source = first->exploitability_percent ? study : report});
}

QString StudiesView::figure_name() const {
  const StudyFlop* first = studies_.first_fitted();
  if (first == nullptr) return figure_style().name;
  return tr("%1's %2").arg(
      TurnWords::player(studies_.measure.value() == Measure::average_bet ? bettor_of(*first)
                                                                         : player_of(*first)),
      figure_style().name);
}

void StudiesView::ask_new_study() {
  const auto solved = model_.study_settings(false);
  if (!solved) {
    emit held_up(qt_text(solved.error().field));
    return;
  }
  auto* dialog = new NewStudyDialog(this, validate(*solved));
  connect(dialog, &QDialog::accepted, this, [this, dialog] {
    const auto settings = model_.study_settings(dialog->equity_only());
    const FlopList flops = dialog->flops();
    const QString path = ask_save_path(this, "turns.study", tr("Studies (*.study)"), false);
    if (settings && !path.isEmpty()) studies_.study.start(path, *settings, flops);
  });
  dialog->open();
}

void StudiesView::add_report() {
  if (const auto settings = model_.study_settings(false); !settings) {
    emit held_up(qt_text(settings.error().field));
    return;
  }
  const std::vector<StudyFlop> flops =
      flops_of(*model_.report.report(), model_.report.report_player());
  const bool needs_file = studies_.study.path().isEmpty();
  const QString path =
      needs_file ? ask_save_path(this, "reports.study", tr("Studies (*.study)"), false) : QString();
  if (!needs_file || !path.isEmpty()) studies_.study.add(flops, path);
}

void StudiesView::export_rows() {
  const QString path = ask_save_path(this, "pooled-rows.csv", tr("CSV files (*.csv)"));
  if (path.isEmpty()) return;
  studies_.export_rows(path, [view = QPointer(this), path](const Result<void>& written) {
    if (!written) show_file_error(view, path, written.error());
  });
}

void StudiesView::refresh() {
  show_study();
  const auto& answer = studies_.regression.answer();
  export_->setEnabled(!studies_.regression.is_stale() && answer->value.rows > 0);
  show_fit(answer ? answer->value : Regression());
}

void StudiesView::show_study() {
  const OpenStudy& study = studies_.study;
  const StudyProgress& progress = study.progress();
  const bool is_unfinished = progress.done < progress.total;
  StatusLine::Words words{
      tr("%1 of %2 flops").arg(fixed(progress.done, 0), fixed(progress.total, 0))};
  if (study.is_busy() && progress.seconds_left > 0)
    words.text += " · " + tr("%1 left").arg(TurnWords::duration(progress.seconds_left));
  if (is_unfinished) words.progress = 1.0 * progress.done / progress.total;
  words.action = study.is_busy()                       ? tr("Pause")
                 : is_unfinished || !study.is_loaded() ? tr("Resume")
                                                       : QString();
  progress_->say(words);
  QStringList settings;
  for (const std::string_view line : split(study.basis(), "\n"))
    settings << translated(describe_basis_line(line));
  progress_->setToolTip(tooltip(settings.join('\n')));

  const std::optional<Error>& problem = study.problem();
  const bool may_mix = problem && problem->is(Fault::unlike);
  problem_->say(!problem ? QString() : may_mix ? translated(problem->cause) : described(*problem));
  mix_->setVisible(may_mix);
}

void StudiesView::show_fit(const Regression& regression) {
  constexpr int kMostWarnings = 4;
  const Measure measure = studies_.measure.value();
  const std::optional<Fit>& known = regression.fits[measure];
  const QString name =
      name_of(studies_.regression.answer() ? studies_.regression.answer()->request.path
                                           : studies_.study.path());
  std::vector<Message> others;
  if (known) {
    others = findings(*known, measure);
    finding_->say(figure_name() + " · " + name, translated(others.front()),
                  FitTables::summary(*known));
    others.erase(others.begin());
  } else if (regression.rows > 0) {
    finding_->wait(name, tr("This study does not have this measure"),
                   tr("Start a solved study, or add reports."));
  } else {
    finding_->wait(
        name, studies_.study.is_busy() ? tr("Reading the study…") : tr("There are no flops to fit"),
        studies_.study.is_busy() ? QString() : tr("Start or open a study, or widen the filters."));
  }
  findings_->say(translated(others, static_cast<int>(others.size())));
  warnings_->say(translated(regression.warnings, kMostWarnings));
  plot_->set_plot(FitTables::coefficients(known.value_or(Fit()), figure_style()));
  plot_->export_as([this] { return terms_->table(); });
  show_details(regression, known.value_or(Fit()));
}

void StudiesView::show_details(const Regression& regression, const Fit& fit) {
  using enum StudyModel::Detail;
  const StudyModel::Detail detail = studies_.detail.value();
  terms_->setVisible(detail == coefficients);
  worst_->setVisible(detail == worst_fits);
  bets_->setVisible(detail == bets);
  legend_->setVisible(detail == bets);
  details_->set_hint(detail == worst_fits ? tr("click a row to open its flop")
                     : detail == bets && regression.bets.empty() ? tr("This study has no bets.")
                                                                 : QString());

  misfits_ = fit.worst;
  const Table terms = FitTables::terms(fit, figure_style());
  terms_->stretch_column(terms.columns.back().hidden ? std::nullopt : std::optional(5));
  terms_->set_table(terms);
  worst_->set_table(FitTables::worst(fit, figure_style()));
  if (detail != bets) return;
  std::vector<std::pair<QString, std::vector<double>>> mixes(kFactorCount);
  std::ranges::transform(kFactors, mixes.begin(), [&](Factor factor) {
    return std::pair(TurnWords::factor(factor).title, regression.bet_mixes[factor]);
  });
  bets_->set_bars(TurnTables::bet_mixes(regression.bets, mixes));
  legend_->set_keys(TurnTables::keys_of(bets_->bars()));
}

}  // namespace explorer::ui
