#include "ui/turn/study/studies_view.hpp"

#include <QFileInfo>
#include <QMenu>

#include "ui/design/buttons.hpp"
#include "ui/design/file_dialogs.hpp"
#include "ui/page/bindings.hpp"
#include "ui/turn/study/board_cost_view.hpp"
#include "ui/turn/study/comparison_view.hpp"
#include "ui/turn/study/fit_view.hpp"
#include "ui/turn/study/flop_rules_view.hpp"
#include "ui/turn/study/flops_view.hpp"
#include "ui/turn/study/new_study_dialog.hpp"
#include "ui/turn/study/study_article.hpp"
#include "ui/turn/study/study_words.hpp"
#include "ui/turn/study/thumb_view.hpp"

namespace explorer::ui {

using namespace holdem;

StudiesView::StudiesView(TurnModel& model)
    : model_(model),
      studies_(model.studies),
      progress_(new StatusLine("study-status", StatusLine::Shape::one_line)),
      problem_(new Note(Tone::error, "study-problem")),
      anyway_(link("mix-study", {}, this, [this] { studies_.study.add_anyway(); })),
      export_(link("export-study", tr("Export…"), this, [this] { offer_exports(); })) {
  using enum StudyModel::Detail;
  std::vector<View*> views;
  const auto add = [&](StudyPart* part, std::initializer_list<StudyModel::Detail> details) {
    views.push_back(part);
    for (const StudyModel::Detail detail : details) parts_[detail] = part;
    connect(part, &StudyPart::new_study_wanted, this, &StudiesView::ask_new_study);
    connect(part, &StudyPart::turns_wanted, this, &StudiesView::turns_wanted);
    connect(part, &StudyPart::strategy_wanted, this, &StudiesView::strategy_wanted);
  };
  add(new FitView(model), {findings, coefficients, bets, worst_fits});
  add(new ThumbView(model), {rule_of_thumb});
  add(new ComparisonView(model), {comparison});
  add(new FlopsView(model), {flops});
  add(new BoardCostView(model), {board_cost});
  add(new FlopRulesView(model), {flop_rules});
  arrange_views(make_bar(), views);
  connect(progress_, &StatusLine::acted, this, [this] { studies_.study.pause_or_resume(); });
}

Panel* StudiesView::make_bar() {
  using enum StudyModel::Detail;
  Choice* detail = choice_for(
      studies_.detail, labels<StudyModel::Detail>({{findings, tr("Findings")},
                                                   {rule_of_thumb, tr("Rule of thumb")},
                                                   {coefficients, tr("Coefficients")},
                                                   {bets, tr("Bet mix by factor")},
                                                   {worst_fits, tr("Worst fits")},
                                                   {comparison, tr("Side by side")},
                                                   {flops, tr("The study's flops")},
                                                   {board_cost, tr("Costs on this board")},
                                                   {flop_rules, tr("Rules for the flop bet")}}));
  const auto ask_and_open = [this] {
    if (const QString path = ask_open_path(this, StudyWords::file_filter()); !path.isEmpty())
      studies_.study.open(path);
  };
  return new Panel(column_of(
      {row_of({label_for(detail, tr("Show"), {}, Tone::quiet),
               detail->fit_to_items(),
               link("new-study", tr("New study…"), this, [this] { ask_new_study(); }),
               link("open-study", tr("Open…"), this, ask_and_open),
               link("example-study", tr("Example"), this, [this] { studies_.study.open({}); }),
               export_,
               {progress_, 1}},
              tokens::kTight),
       row_of({{problem_, 1}, anyway_})},
      0));
}

void StudiesView::set_watched(bool watched) {
  ViewSwitch::set_watched(watched);
  studies_.set_watched(watched);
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

void StudiesView::offer_exports() {
  auto* menu = new QMenu(this);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  const QString path = studies_.study.path();
  const QString stem = path.isEmpty() ? "study" : QFileInfo(path).completeBaseName();
  const auto offer = [&](const QString& label, const QString& name, const QString& filter,
                         Format format) {
    menu->addAction(label, this, [=, this] {
      if (const QString chosen = ask_save_path(this, name, filter); !chosen.isEmpty())
        export_to(chosen, format);
    });
  };
  offer(tr("As one &HTML page…"), stem + ".html", tr("Web pages (*.html)"), Format::html);
  offer(tr("As &PDF…"), stem + ".pdf", tr("PDF files (*.pdf)"), Format::pdf);
  offer(tr("Its &rows, as CSV…"), "pooled-rows.csv", tr("CSV files (*.csv)"), Format::rows);
  menu->popup(export_->mapToGlobal(export_->rect().bottomLeft()));
}

void StudiesView::export_to(const QString& path, Format format) {
  const auto done = [view = QPointer(this), path](const Result<void>& written) {
    if (!written) show_file_error(view, path, written.error());
  };
  if (format == Format::rows) {
    studies_.export_rows(path, done);
    return;
  }
  const auto make = [article = StudyArticle::of(studies_), format] {
    return format == Format::html ? to_html(article) : to_pdf(article);
  };
  studies_.export_file(path, make, done);
}

void StudiesView::refresh() {
  show_in_front(*parts_.at(studies_.detail.value()));
  show_study();
  const Regression* fitted = studies_.regression.current();
  export_->setEnabled(fitted != nullptr && fitted->rows > 0);
}

void StudiesView::show_study() {
  const OpenStudy& study = studies_.study;
  const OpenStudy::Errand* errand = study.errand();
  const StudyProgress& progress = errand != nullptr ? errand->progress : study.progress();
  const bool is_unfinished = progress.done < progress.total;
  const QString count = errand == nullptr ? tr("%1 of %2 flops")
                        : errand->kind == OpenStudy::Errand::Kind::pricing
                            ? tr("%1 of %2 games")
                            : tr("%1 of %2 solved finer");
  StatusLine::Words words{errand != nullptr && progress.total == 0
                              ? tr("Solving…")
                              : count.arg(fixed(progress.done, 0), fixed(progress.total, 0))};
  if (study.is_busy() && progress.seconds_left > 0)
    words.text += " · " + tr("%1 left").arg(TurnWords::duration(progress.seconds_left));
  if (studies_.is_exporting()) words.text = tr("Exporting…");
  if (is_unfinished) words.progress = 1.0 * progress.done / progress.total;
  words.action = study.is_busy()                       ? tr("Pause")
                 : is_unfinished || !study.is_loaded() ? tr("Resume")
                                                       : QString();
  progress_->say(studies_.needs_study() ? words : StatusLine::Words());
  progress_->setToolTip(tooltip(StudyWords::settings(study.basis()).join('\n')));

  const std::optional<Error>& problem = study.problem();
  const bool may_insist = study.can_add_anyway();
  problem_->say(!problem     ? QString()
                : may_insist ? translated(problem->cause)
                             : described(*problem));
  anyway_->setVisible(may_insist);
  anyway_->setText(may_insist && is_conflict(*problem) ? tr("Replace the study's")
                                                       : tr("Add them anyway"));
}

}  // namespace explorer::ui
