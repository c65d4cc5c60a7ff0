#pragma once

#include <QWidget>
#include <functional>

#include "core/common/encoding.hpp"

class QComboBox;

namespace explorer::ui {

class Note;

// Remembers the file last opened, says which encoding was guessed for it, and takes another. It
// hides while the file is plain ASCII.
class EncodingChoice : public QWidget {
  Q_OBJECT

 public:
  explicit EncodingChoice(const QString& id);

  void open(const QString& path);
  // The answer to `reading_wanted`.
  void show_outcome(const Result<DecodedText>& decoded);

 signals:
  void reading_wanted(const QString& path, const std::string& encoding);  // Empty to detect it.

 private:
  QString path_;
  QComboBox* names_;
  Note* note_;
};

// For a file with no view of its own. It says why the file was refused, or which encoding was
// guessed, and offers to read it again in another. It does not block.
void report_reading(QWidget* parent, const QString& path, const Result<void>& outcome,
                    const std::optional<Message>& encoding_note,
                    const std::function<void(const std::string&)>& read_again);

}  // namespace explorer::ui
