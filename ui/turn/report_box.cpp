#include "ui/turn/report_box.hpp"

#include <QClipboard>
#include <QGuiApplication>

#include "ui/design/buttons.hpp"
#include "ui/design/file_dialogs.hpp"
#include "ui/page/bindings.hpp"

namespace explorer::ui {

using namespace holdem;

ReportBox::ReportBox(TurnModel& model)
    : model_(model),
      dialog_(new ReportDialog(model.report, this)),
      summary_(new Note(Tone::quiet, "report-summary")),
      problem_(new Note(Tone::error, "report-refusal")),
      flops_(new Choice("report-flops")),
      to_study_(
          link("report-to-study", tr("Add to study"), this, [this] { emit add_to_study(); })) {
  const auto ask_and_open = [this] {
    if (const QString path = ask_open_path(this, tr("Reports (*.csv *.tsv *.txt);;All files (*)"));
        !path.isEmpty())
      model_.report.open(path);
  };
  QWidget* paste_it = button("paste-report", tr("Paste a report"), this, [this] { paste(); });
  paste_it->setToolTip(tooltip(tr("A GTO+ turn report, or a PioSOLVER or desktop-postflop CSV.")));
  add_wide(caption(tr("Or another solver's report")));
  add_wide(row_of({{paste_it, 1}, button("open-report", tr("Open…"), this, ask_and_open)},
                  tokens::kTight));
  add_wide(problem_);
  add_wide(summary_);
  add_wide(actions_ = holder_of(
               row_of({link("check-report", tr("Check…"), this, [this] { dialog_->show(); }),
                       to_study_,
                       link("clear-report", tr("Remove"), this, [this] { model_.report.clear(); }),
                       {}},
                      0)));
  flops_->setPlaceholderText(tr("Not this flop"));
  flops_row_ = add(tr("In the report"), flops_);
  source_row_ = add(
      tr("Figures from"),
      choice_for(model.preferred,
                 labels<TurnFigures::Source>({{TurnFigures::Source::report, tr("The report")},
                                              {TurnFigures::Source::solver, tr("Our solver")}})));

  connect(flops_, &Choice::chosen, this,
          [this] { model_.show_report_flop(parse_flop(flops_->key().toStdString()).value()); });
  // It is only in the way of one that there is nothing to correct in.
  connect(&model.report, &ReportModel::refused, this, [this] {
    if (model_.report.has_candidate() || model_.report.file().encoding_matters) dialog_->show();
  });
}

void ReportBox::paste() { model_.report.paste(QGuiApplication::clipboard()->text()); }

void ReportBox::refresh() {
  constexpr int kMostNotes = 1;
  const ReportModel& report = model_.report;
  QStringList lines;
  if (report.is_being_read() && (report.report() == nullptr || report.has_candidate())) {
    lines << tr("Reading…");
  } else if (report.report() != nullptr) {
    lines << ReportDialog::summary(*report.report())
          << translated(report.report()->notes, kMostNotes);
    if (report.report_player() == kIp) lines << tr("Its equity and EV are taken as IP's.");
    if (report.file().note) lines << translated(*report.file().note);
  }
  lines.removeAll(QString());
  summary_->say(lines.join('\n'));
  problem_->say(report.problem() ? translated(*report.problem()) : QString());
  actions_->setVisible(!lines.isEmpty() || report.problem());
  to_study_->setEnabled(report.can_join_study());
  show_flops();
  dialog_->refresh();
}

void ReportBox::show_flops() {
  Choice::Items items;
  if (const Report* report = model_.report.report()) {
    for (const TurnTable& table : report->flops)
      items.push_back({qt_text(to_string(table.flop)), cards_text(table.flop.cards())});
  }
  const bool has_this_flop = model_.report.table_of(model_.flop()) != nullptr;
  flops_->set_items(items);
  flops_->show_key(qt_text(to_string(model_.flop())));
  flops_row_->setVisible(items.size() > (has_this_flop ? 1U : 0U));
  source_row_->setVisible(has_this_flop);
}

}  // namespace explorer::ui
