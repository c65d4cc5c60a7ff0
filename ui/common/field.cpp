#include "ui/common/field.hpp"

#include <QKeyEvent>
#include <QPainter>

#include "core/common/text.hpp"
#include "ui/common/format.hpp"
#include "ui/common/theme.hpp"

namespace explorer::ui {

Field::Field(Check check, const QString& initial)
    : QLineEdit(initial),
      check_(std::move(check)),
      good_text_(initial),
      problem_(new Note(Note::Tone::error)) {
  problem_->setParent(this);
  setMinimumWidth(40);
  setAcceptDrops(false);  // A dropped file is for the window to open.
  connect(this, &QLineEdit::textChanged, this, &Field::read);
}

void Field::read() {
  const Result<void> checked = check(text());
  set_problem(checked ? QString() : translated(checked.error().cause));
  if (!checked) return;
  good_text_ = text();
  emit accepted();
}

void Field::show_text(const QString& text) {
  const QSignalBlocker quiet(this);
  good_text_ = text;
  setText(text);
  setCursorPosition(0);
  set_problem({});
}

void Field::drop_bad_text() {
  if (text() != good_text_) show_text(good_text_);
}

// Good text is in the window's history, so the keys for undo and redo go to the window.
bool Field::event(QEvent* event) {
  if (event->type() == QEvent::ShortcutOverride && text() == good_text_) {
    const auto* keys = static_cast<const QKeyEvent*>(event);
    if (keys->matches(QKeySequence::Undo) || keys->matches(QKeySequence::Redo)) return false;
  }
  return QLineEdit::event(event);
}

void Field::keyPressEvent(QKeyEvent* event) {
  if (event->matches(QKeySequence::Undo)) {
    drop_bad_text();
  } else if (!event->matches(QKeySequence::Redo)) {
    QLineEdit::keyPressEvent(event);
  }
}

void Field::set_problem(const QString& cause) {
  // While the text itself is bad, that is the cause to show.
  if (cause == problem_->text() || (cause.isEmpty() && !check(text()))) return;
  problem_->say(cause);
  setAccessibleDescription(cause);
  update();
}

void Field::paintEvent(QPaintEvent* event) {
  QLineEdit::paintEvent(event);
  if (problem_->text().isEmpty()) return;
  QPainter painter(this);
  painter.setPen(QPen(theme::error_text(), 2));
  painter.drawRect(rect().adjusted(1, 1, -1, -1));
}

NumberField* number_field(Limits limits, double initial) {
  auto* field =
      new NumberField([limits](const std::string& text) { return parse_number(text, limits); },
                      plain_number(initial));
  field->setAlignment(Qt::AlignRight);
  return field;
}

OptionalNumberField* optional_number_field(Limits limits, const QString& placeholder) {
  auto* field = new OptionalNumberField(
      [limits](const std::string& text) -> Result<std::optional<double>> {
        if (trim(fold_width(text)).empty()) return std::nullopt;
        return parse_number(text, limits);
      },
      {});
  field->setAlignment(Qt::AlignRight);
  field->setPlaceholderText(placeholder);
  return field;
}

}  // namespace explorer::ui
