#include "ui/common/file_dialogs.hpp"

#include <QFileDialog>
#include <QMessageBox>
#include <QSaveFile>

#include "core/common/files.hpp"
#include "ui/common/format.hpp"

namespace explorer::ui {

Result<void> write_atomically(const QString& path, const QByteArray& bytes) {
  QSaveFile file(path);
  if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.commit())
    return {};
  return fail(Message("write-failed", "The file could not be written: %1")
                  .with(file.errorString().toStdString()));
}

Result<std::string> read_path(const QString& path, std::size_t limit) {
  return read_file(path_from_utf8(path.toStdString()), limit);
}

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
  if (path.isEmpty()) return;
  if (const auto written = write_atomically(path, bytes); !written)
    show_file_error(parent, path, written.error());
}

void show_file_error(QWidget* parent, const QString& path, const Error& error) {
  auto* box = new QMessageBox(QMessageBox::Warning, QFileInfo(path).fileName(), {}, QMessageBox::Ok,
                              parent);
  box->setAttribute(Qt::WA_DeleteOnClose);
  box->setTextFormat(Qt::PlainText);
  box->setText(path + "\n\n" + described(error));
  box->setModal(false);
  box->show();
}

}  // namespace explorer::ui
