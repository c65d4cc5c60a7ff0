#include "ui/practice/history_bar.hpp"

#include <QDir>
#include <QMessageBox>

#include "ui/design/buttons.hpp"
#include "ui/design/file_dialogs.hpp"
#include "ui/design/layout.hpp"

namespace explorer::ui {

HistoryBar::HistoryBar(PracticeModel& model)
    : model_(model),
      state_(new Label(Tone::quiet, tokens::kCaptionText, "history-state")),
      set_aside_(link("set-history-aside", tr("Start a new file"), this,
                      [this] { model_.set_history_aside(); })) {
  set_aside_->setToolTip(
      tooltip(tr("The old file is kept beside it, with \".unread\" after its name.")));
  set_aside_->hide();
  QPushButton* exporter =
      link("export-history", tr("Export history…"), this, [this] { ask_and_export(); });
  QPushButton* clearer =
      link("clear-history", tr("Clear history…"), this, [this] { ask_and_clear(); });
  for (QPushButton* each : {set_aside_, exporter, clearer}) {
    each->setFocusPolicy(Qt::TabFocus);
    each->setFixedHeight(tokens::kRowHeight - tokens::kTight);
  }
  state_->setToolTip(tooltip(QDir::toNativeSeparators(model.history_path())));
  setLayout(row_of({{state_, 1}, set_aside_, exporter, clearer}, 0));
  connect(&model, &PracticeModel::failed, this, [this](const QString& path, const Error& error) {
    show_file_error(window(), path, error);
  });
}

void HistoryBar::refresh() {
  const PracticeModel::Standing* standing = model_.standing();
  if (standing == nullptr) return;
  set_aside_->setVisible(standing->trouble && standing->trouble->fault() != Fault::unavailable);
  state_->set_tone(standing->trouble ? Tone::error : Tone::quiet);
  state_->setText(standing->trouble
                      ? tr("Answers are not being saved to %1. %2")
                            .arg(practice::kHistoryFileName, translated(*standing->trouble))
                      : tr("Answers saved for this drill and game: %1")
                            .arg(short_number(standing->all_answers)));
}

void HistoryBar::ask_and_export() {
  const QString path = ask_save_path(this, "practice.csv", tr("CSV files (*.csv)"));
  if (!path.isEmpty()) model_.export_history(path);
}

void HistoryBar::ask_and_clear() {
  auto* box = new QMessageBox(QMessageBox::Warning, "Strategy Explorer",
                              tr("Clear the answers to this drill and game, or those to every "
                                 "drill of all three tabs? This cannot be undone."),
                              QMessageBox::Cancel, this);
  box->setAttribute(Qt::WA_DeleteOnClose);
  const auto offer = [&](const QString& id, const QString& text, bool of_every_subject) {
    QPushButton* answer = box->addButton(text, QMessageBox::DestructiveRole);
    answer->setObjectName(id);
    connect(answer, &QPushButton::clicked, this,
            [this, of_every_subject] { model_.clear_history(of_every_subject); });
  };
  offer("clear-this", tr("Clear &this drill's"), false);
  offer("clear-all", tr("Clear &all"), true);
  box->setDefaultButton(QMessageBox::Cancel);
  box->open();
}

}  // namespace explorer::ui
