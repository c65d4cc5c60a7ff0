#pragma once

#include <QWidget>
#include <functional>

#include "ui/common/files.hpp"
#include "ui/design/labels.hpp"

class QComboBox;

namespace explorer::ui {

// Says which encoding was guessed for a file, and takes another.
class EncodingChoice : public QWidget {
  Q_OBJECT

 public:
  explicit EncodingChoice(const QString& id);

  // It hides while the file is plain ASCII.
  void show_file(const TextFile& file);

 signals:
  void reading_wanted(const std::string& encoding);  // Empty to detect it.

 private:
  QComboBox* names_;
  Note* note_;
  TextFile shown_;
};

// For a file with no view of its own. It says why the file was refused, or which encoding was
// guessed, and offers to read it again in another. It does not block.
void report_reading(QWidget* parent, const QString& path, const Result<void>& outcome,
                    const std::optional<Message>& encoding_note,
                    const std::function<void(const std::string&)>& read_again);

}  // namespace explorer::ui
