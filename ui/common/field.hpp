#pragma once

#include <QLineEdit>
#include <functional>

#include "core/common/numbers.hpp"
#include "ui/common/labels.hpp"

namespace explorer::ui {

// A line of input that is read as it is typed. Bad text is marked, with its cause beside it, and
// the last good value stays in force.
class Field : public QLineEdit {
  Q_OBJECT

 public:
  using Check = std::function<Result<void>(const std::string&)>;

  Field(Check check, const QString& initial);

  const QString& good_text() const { return good_text_; }
  Result<void> check(const QString& text) const { return check_(text.toStdString()); }

  // For a good value that came from elsewhere: no signal.
  void show_text(const QString& text);

  void drop_bad_text();

  // For a cause that only shows in a calculation. An empty one clears the mark.
  void set_problem(const QString& cause);
  // Whoever lays the field out places this too.
  Note* problem() const { return problem_; }

 signals:
  void accepted();

 protected:
  bool event(QEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  void read();

  Check check_;
  QString good_text_;
  Note* problem_;
};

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
