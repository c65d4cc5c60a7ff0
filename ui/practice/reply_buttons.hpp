#pragma once

#include <QShortcut>
#include <QWidget>
#include <functional>
#include <optional>

class QPushButton;

namespace explorer::ui {

// A key that works wherever the focus is, while `owner` can be seen and no field is typed in.
// Holding it down does not repeat it.
QShortcut* drill_key(QWidget* owner, const QList<QKeySequence>& keys, std::function<void()> action);

// A question's answers, each with its key.
class ReplyButtons : public QWidget {
  Q_OBJECT

 public:
  struct Reply {
    QString key;  // "H". It may be empty.
    QString text;
    std::optional<std::size_t> choice;  // None for one that keeps its place, but is not allowed.
  };

  ReplyButtons(const QString& id, int most, int columns);
  void set_replies(const std::vector<Reply>& replies, std::optional<std::size_t> given);

 signals:
  void chosen(std::size_t choice);

 private:
  void choose(std::size_t place);

  std::vector<Reply> replies_;
  std::vector<QPushButton*> buttons_;
  std::vector<QShortcut*> keys_;
};

}  // namespace explorer::ui
