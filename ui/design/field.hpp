#pragma once

#include <QLabel>
#include <QLineEdit>
#include <QPointer>
#include <functional>

namespace explorer::ui {

// A line of input that can be marked as bad. The cause floats under it, and so moves nothing.
class Field : public QLineEdit {
  Q_OBJECT

 public:
  explicit Field(const QString& id);
  ~Field() override;

  // Text too long to lay out at once is held and not shown, so use these for text() and setText().
  QString typed_text() const { return held_.isEmpty() ? text() : held_; }
  void type_text(const QString& text);
  void show_text(const QString& text);  // With no signal.

  const QString& problem() const { return problem_; }
  void show_problem(const QString& cause);  // An empty one clears the mark.

  // Sees a paste first, and says whether it has dealt with it.
  void divert_paste(std::function<bool(const QString&)> take) { take_paste_ = std::move(take); }
  Field* for_number(int width = 0);

 signals:
  void typed();

 protected:
  bool event(QEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  class LongTextCatcher;
  void place_callout();

  QString held_;
  QString caught_;  // On its way to being held.
  QString problem_;
  std::function<bool(const QString&)> take_paste_;
  QPointer<QLabel> callout_;  // The window's child, so that nothing clips it.
};

}  // namespace explorer::ui
