#pragma once

#include <QPushButton>
#include <QWidget>
#include <optional>

#include "ui/design/labels.hpp"

class QProgressBar;
class QPushButton;

namespace explorer::ui {

// What is being done, or why nothing is, with the one click that changes that. It keeps its room.
class StatusLine : public QWidget {
  Q_OBJECT

 public:
  struct Words {
    QString text;
    QString action;
    Tone tone = Tone::quiet;
    std::optional<double> progress;  // From 0 to 1.
  };

  enum class Shape : std::uint8_t { one_line, two_lines };

  StatusLine(const QString& id, Shape shape);
  void say(const Words& words);

 signals:
  void acted();

 private:
  QLabel* text_;
  QPushButton* action_;
  QProgressBar* progress_;
};

}  // namespace explorer::ui
