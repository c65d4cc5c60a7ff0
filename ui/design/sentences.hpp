#pragma once

#include <QTextEdit>

#include "ui/design/export.hpp"
#include "ui/design/labels.hpp"

namespace explorer::ui {

// Plain sentences that wrap, scroll, and can be selected to be quoted.
class Sentences : public QTextEdit, public Exportable {
  Q_OBJECT

 public:
  struct Line {
    QString text;
    Tone tone = Tone::plain;
    bool is_detail = false;  // Of the line before, under which it stands close and small.

    bool operator==(const Line&) const = default;
  };

  Sentences(const QString& id, const QString& title);

  void set_lines(const std::vector<Line>& lines);
  QImage picture() override;

 protected:
  Table shown_table() const override;
  void changeEvent(QEvent* event) override;
  void contextMenuEvent(QContextMenuEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  void write_lines();

  std::vector<Line> lines_;
};

}  // namespace explorer::ui
