#include "ui/turn/report_dialog.hpp"

#include <QShowEvent>

#include "ui/design/buttons.hpp"
#include "ui/design/panel.hpp"
#include "ui/page/bindings.hpp"
#include "ui/turn/words.hpp"

namespace explorer::ui {

using namespace holdem;

ReportDialog::ReportDialog(ReportModel& model, QWidget* parent)
    : QDialog(parent),
      model_(model),
      encoding_(new EncodingChoice("report-encoding")),
      problem_(new Note(Tone::error, "report-problem")),
      notes_(new Note(Tone::plain, "report-notes")),
      columns_(new ReportColumns) {
  setObjectName("report-dialog");
  setWindowTitle(tr("How the report is read"));
  Field* pot = field_for(model.pot)->for_number();
  Field* bets = field_for(model.bets);
  for (Field* field : {pot, bets}) field->setPlaceholderText(tr("automatic"));
  Choice* player = choice_for(model.player, TurnWords::player);
  setLayout(
      column_of({new Note(Tone::quiet, {},
                          tr("A GTO+ turn report, or a PioSOLVER or desktop-postflop CSV. Click a "
                             "column's header to correct how it is read.")),
                 row_of({label_for(pot, tr("Turn pot"), tr("In the report's chips.")),
                         {pot, 1},
                         label_for(bets, tr("Bet sizes (% pot)"),
                                   tr("In the order of the columns, such as 150,120,100,70,35.")),
                         {bets, 2},
                         label_for(player, tr("Player"),
                                   tr("Whose equity and EV to read from a PioSOLVER report.")),
                         player}),
                 encoding_,
                 {new Panel(columns_), 1},
                 problem_,
                 notes_,
                 row_of({{}, button("close-report", tr("Close"), this, [this] { close(); })})}));
  pad(*this);
  resize(900, 480);

  connect(columns_, &ReportColumns::role_chosen, this,
          [this](int column, ColumnRole role) { model_.set_role(column, role); });
  connect(columns_, &ReportColumns::sizes_chosen, bets, &Field::type_text);
  connect(encoding_, &EncodingChoice::reading_wanted, this, [this](const std::string& encoding) {
    model_.open(QString(model_.file().path), encoding);
  });
}

QString ReportDialog::summary(const Report& report) {
  const TurnTable& first = report.flops.front();
  QStringList bets;
  for (const double bet : first.bets) bets << short_number(bet);
  return tr("Read as %1. Flops: %2. Pot: %3. Bets, in percent of it: %4.")
      .arg(qt_text(to_string(report.preview.format)))
      .arg(report.flops.size())
      .arg(short_number(first.pot), bets.isEmpty() ? tr("none") : bets.join(" / "));
}

void ReportDialog::showEvent(QShowEvent* event) {
  QDialog::showEvent(event);
  refresh();
}

void ReportDialog::refresh() {
  constexpr int kMostNotes = 8;
  if (!isVisible()) return;
  encoding_->show_file(model_.file());
  problem_->say(model_.problem() ? translated(*model_.problem()) : QString());
  const Report* report = model_.can_join_study() ? model_.report() : nullptr;
  notes_->say(report != nullptr
                  ? (summary(*report) + '\n' + translated(report->notes, kMostNotes)).trimmed()
                  : QString());
  if (const ReportPreview* preview = model_.preview();
      preview != nullptr || !model_.is_being_read())
    columns_->show_preview(preview != nullptr ? *preview : ReportPreview());
}

}  // namespace explorer::ui
