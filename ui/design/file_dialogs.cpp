#include "ui/design/file_dialogs.hpp"

#include <QDialog>
#include <QFileDialog>
#include <QFileInfo>
#include <QMessageBox>

#include "ui/common/files.hpp"
#include "ui/common/format.hpp"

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
  box->setText(path + "\n\n" + described(error));
  box->setModal(false);
  box->show();
  return box;
}

}  // namespace explorer::ui
