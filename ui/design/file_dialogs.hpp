#pragma once

#include <QByteArray>
#include <QString>

#include "core/common/result.hpp"

class QDialog;
class QWidget;

namespace explorer::ui {

// Both are empty if the user declines. A name typed with no ending gets the suggestion's.
QString ask_save_path(QWidget* parent, const QString& suggestion, const QString& filter,
                      bool replaces = true);
QString ask_open_path(QWidget* parent, const QString& filter);

void save_with_dialog(QWidget* parent, const QString& suggestion, const QString& filter,
                      const QByteArray& bytes);
void save_or_say_why(QWidget* parent, const QString& path, const QByteArray& bytes);

// For a file that could not be read or written. It does not block the window.
QDialog* show_file_error(QWidget* parent, const QString& path, const Error& error);
// Likewise for one that was read, with all that there is to say of it.
QDialog* show_file_notes(QWidget* parent, const QString& path, const QString& lead,
                         const std::vector<Message>& notes);

}  // namespace explorer::ui
