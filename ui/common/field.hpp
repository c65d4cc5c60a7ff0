#pragma once

#include <QLineEdit>
#include <functional>

#include "core/common/numbers.hpp"
#include "ui/common/labels.hpp"

namespace explorer::ui {

// A line of input that is read as it is typed. Bad text is kept and marked, with its cause beside
// it. The last good value stays, but nothing new should start from it.
class Field : public QLineEdit {
  Q_OBJECT

 public:
  using Check = std::function<Result<void>(const std::string&)>;

  Field(Check check, const QString& initial);

  // Text too long to lay out at once is held and not shown, so use these for text() and setText().
  QString typed_text() const { return held_.isEmpty() ? text() : held_; }
  void type_text(const QString& text);

  const QString& good_text() const { return good_text_; }
  bool can_read(const QString& text) const { return check_(text.toStdString()).has_value(); }
  bool is_bad() const { return is_bad_; }

  // For a good value that came from elsewhere: it is not `accepted`.
  void show_text(const QString& text);
  void drop_bad_text();

  // For text that reads well, but that its owner cannot use.
  void refuse(const QString& cause);
  // For a cause that only shows in a calculation. An empty one clears the mark.
  void set_problem(const QString& cause);
  // Whoever lays the field out places this too.
  Note* problem() const { return problem_; }
  QString named_problem() const;  // To show away from the field.

  // Whether bad text here holds up the results around it.
  bool is_needed() const { return is_needed_; }
  void set_needed(bool needed) { is_needed_ = needed; }

  // The keys for undo and redo then go to the window's history.
  void leave_undo_to_window() { undoes_itself_ = false; }

 signals:
  void accepted();
  void typed();  // After any change of text, good or bad.

 protected:
  bool event(QEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  class LongTextCatcher;

  void read();
  void show_problem(const QString& cause);

  Check check_;
  QString good_text_;
  QString held_;
  QString caught_;  // On its way to being held.
  bool is_bad_ = false;
  bool is_needed_ = true;
  bool undoes_itself_ = true;
  Note* problem_;
};

// The first that is needed and holds bad text, if any.
const Field* find_bad_field(const QWidget& within);

template <typename T>
class ValueField : public Field {
 public:
  using Parser = std::function<Result<T>(const std::string&)>;

  ValueField(const Parser& parse, const QString& initial)
      : Field([parse](const std::string& text) { return without_value(parse(text)); }, initial),
        parse_(parse) {}

  T value() const { return parse_(good_text().toStdString()).value(); }

 private:
  Parser parse_;
};

using NumberField = ValueField<double>;
NumberField* number_field(Limits limits, double initial);

// One that may be left blank.
using OptionalNumberField = ValueField<std::optional<double>>;
OptionalNumberField* optional_number_field(Limits limits, const QString& placeholder);

}  // namespace explorer::ui
