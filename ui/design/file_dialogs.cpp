#include "ui/design/file_dialogs.hpp"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFileInfo>
#include <QMessageBox>
#include <QPlainTextEdit>

#include "ui/common/files.hpp"
#include "ui/common/format.hpp"
#include "ui/design/labels.hpp"
#include "ui/design/layout.hpp"

namespace explorer::ui {

QString ask_save_path(QWidget* parent, const QString& suggestion, const QString& filter,
                      bool replaces) {
  QFileDialog dialog(parent, {}, {}, filter);
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setDefaultSuffix(QFileInfo(suggestion).suffix());
  dialog.setOption(QFileDialog::DontConfirmOverwrite, !replaces);
  dialog.selectFile(suggestion);
  if (dialog.exec() != QDialog::Accepted) return {};
  QString path = dialog.selectedFiles().value(0);
  dialog.setDirectory(QFileInfo(path).dir());  // So that the next dialog starts there.
  return path;
}

QString ask_open_path(QWidget* parent, const QString& filter) {
  return QFileDialog::getOpenFileName(parent, {}, {}, filter);
}

void save_with_dialog(QWidget* parent, const QString& suggestion, const QString& filter,
                      const QByteArray& bytes) {
  const QString path = ask_save_path(parent, suggestion, filter);
  if (!path.isEmpty()) save_or_say_why(parent, path, bytes);
}

void save_or_say_why(QWidget* parent, const QString& path, const QByteArray& bytes) {
  if (const auto written = write_atomically(path, bytes); !written)
    show_file_error(parent, path, written.error());
}

QDialog* show_file_error(QWidget* parent, const QString& path, const Error& error) {
  auto* box = new QMessageBox(QMessageBox::Warning, QFileInfo(path).fileName(), {}, QMessageBox::Ok,
                              parent);
  box->setAttribute(Qt::WA_DeleteOnClose);
  box->setTextFormat(Qt::PlainText);
  box->setText((path + "\n\n" + described(error)).trimmed());
  box->setModal(false);
  box->show();
  return box;
}

QDialog* show_file_notes(QWidget* parent, const QString& path, const QString& lead,
                         const std::vector<Message>& notes) {
  constexpr int kMostNotes = 500;
  auto* dialog = new QDialog(parent);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setWindowTitle(QFileInfo(path).fileName());
  auto* list = new QPlainTextEdit("• " + translated(notes, kMostNotes).replace("\n", "\n• "));
  list->setObjectName("file-notes");
  list->setAccessibleName(lead);
  list->setReadOnly(true);
  list->setTabChangesFocus(true);
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
  QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
  dialog->setLayout(column_of({new Note(Tone::plain, {}, lead), {list, 1}, buttons}));
  pad(*dialog);
  dialog->resize(660, 380);
  dialog->show();
  return dialog;
}

}  // namespace explorer::ui
