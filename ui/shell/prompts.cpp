#include "ui/shell/prompts.hpp"

#include <QAbstractButton>
#include <QMessageBox>
#include <QPushButton>

#include "ui/design/encoding_choice.hpp"
#include "ui/design/file_dialogs.hpp"

namespace explorer::ui {
namespace {

void word_prompt(QMessageBox& box, QMessageBox::Icon icon, const QString& text) {
  box.setIcon(icon);
  box.setWindowTitle("Strategy Explorer");
  box.setTextFormat(Qt::PlainText);
  box.setText(text);
}

QPushButton* add_answer(QMessageBox& box, const QString& id, const QString& text,
                        QMessageBox::ButtonRole role) {
  QPushButton* answer = box.addButton(text, role);
  answer->setObjectName(id);
  return answer;
}

}  // namespace

Prompts::Unsaved Prompts::ask_about_unsaved(const QString& name, const QString& detail) {
  QMessageBox box(&window_);
  word_prompt(box, QMessageBox::Question,
              (detail + "\n\n" + tr("Save the changes to %1?").arg(name)).trimmed());
  box.setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
  box.button(QMessageBox::Discard)->setText(tr("&Don't save"));
  const int answer = box.exec();
  return answer == QMessageBox::Save      ? Unsaved::save
         : answer == QMessageBox::Discard ? Unsaved::discard
                                          : Unsaved::cancel;
}

Prompts::Clash Prompts::ask_about_clash(const QString& name) {
  QMessageBox box(&window_);
  word_prompt(box, QMessageBox::Warning,
              tr("%1 was changed elsewhere after this window read it. Overwriting it loses those "
                 "changes.")
                  .arg(name));
  QPushButton* save_as = add_answer(box, "save-copy", tr("Save &as…"), QMessageBox::AcceptRole);
  const QPushButton* overwrite =
      add_answer(box, "overwrite", tr("&Overwrite"), QMessageBox::DestructiveRole);
  const QPushButton* reload =
      add_answer(box, "reload", tr("&Load the file"), QMessageBox::ActionRole);
  box.addButton(QMessageBox::Cancel);
  box.setDefaultButton(save_as);
  box.exec();
  const QAbstractButton* answer = box.clickedButton();
  return answer == save_as     ? Clash::save_as
         : answer == overwrite ? Clash::overwrite
         : answer == reload    ? Clash::reload
                               : Clash::cancel;
}

void Prompts::offer_reload(const QString& name, const std::function<void()>& reload) {
  if (const auto* earlier = window_.findChild<QMessageBox*>("offer-reload");
      earlier != nullptr && earlier->isVisible())
    return;
  auto* box = new QMessageBox(&window_);
  box->setObjectName("offer-reload");
  box->setAttribute(Qt::WA_DeleteOnClose);
  word_prompt(*box, QMessageBox::Question,
              tr("%1 differs from the inputs in this window, and may have been changed elsewhere. "
                 "Load it? Undo brings these inputs back.")
                  .arg(name));
  QPushButton* load = add_answer(*box, "reload", tr("&Load the file"), QMessageBox::AcceptRole);
  add_answer(*box, "keep-mine", tr("&Keep these inputs"), QMessageBox::RejectRole);
  box->setDefaultButton(load);
  QObject::connect(load, &QPushButton::clicked, &window_, reload);
  box->open();
}

QString Prompts::ask_where_to_save(const QString& suggestion) {
  return ask_save_path(&window_, suggestion, tr("Workspaces (*.workspace *.json)"));
}

void Prompts::tell_of_failure(const QString& path, const Error& error) {
  show_file_error(&window_, path, error);
}

void Prompts::tell_of_reading(const QString& path, const Result<void>& outcome,
                              const std::optional<Message>& encoding_note,
                              const std::function<void(const std::string&)>& read_again) {
  report_reading(&window_, path, outcome, encoding_note, read_again);
}

}  // namespace explorer::ui
