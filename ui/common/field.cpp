#include "ui/common/field.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QValidator>

#include "core/common/files.hpp"
#include "core/common/text.hpp"
#include "ui/common/format.hpp"
#include "ui/common/theme.hpp"

namespace explorer::ui {
namespace {

// Qt lays out a line in time that grows with the square of its length.
constexpr int kMostShownCharacters = 40'000;

}  // namespace

// A validator is the only one to see new text before it is laid out.
class Field::LongTextCatcher : public QValidator {
 public:
  explicit LongTextCatcher(Field* field) : QValidator(field), field_(field) {}

  State validate(QString& text, int& cursor) const override {
    if (text.size() > kMostShownCharacters) {
      field_->caught_ = std::exchange(text, {});
      cursor = 0;
    }
    return Acceptable;
  }

 private:
  Field* field_;
};

Field::Field(Check check, const QString& initial)
    : QLineEdit(initial),
      check_(std::move(check)),
      good_text_(initial),
      problem_(new Note(Note::Tone::error)) {
  problem_->setParent(this);
  setMinimumWidth(40);
  setMaxLength(std::numeric_limits<int>::max());  // Else a long paste is cut, and slowly.
  setValidator(new LongTextCatcher(this));
  setAcceptDrops(false);  // A dropped file is for the window to open.
  connect(this, &QLineEdit::textChanged, this, &Field::read);
}

void Field::type_text(const QString& text) {
  if (text == typed_text()) return;
  {
    const QSignalBlocker quiet(this);
    setText(text);
  }
  emit textChanged(this->text());  // Qt would not, if only the held text has changed.
}

void Field::read() {
  held_ = std::exchange(caught_, {});
  const std::string bytes = typed_text().toStdString();
  const auto checked = check_size(bytes.size(), kMegabyte).and_then([&] { return check_(bytes); });
  is_bad_ = !checked;
  show_problem(checked ? QString() : translated(checked.error().cause));
  update();
  if (checked) {
    const QString before = std::exchange(good_text_, typed_text());
    emit accepted();
    if (is_bad_) good_text_ = before;  // Its owner refused it.
  }
  emit typed();
}

void Field::show_text(const QString& text) {
  {
    const QSignalBlocker quiet(this);
    good_text_ = text;
    setText(text);
    held_ = std::exchange(caught_, {});
    setCursorPosition(0);
    show_problem({});
  }
  if (std::exchange(is_bad_, false)) emit typed();
}

void Field::drop_bad_text() {
  if (is_bad_) show_text(good_text_);
}

bool Field::event(QEvent* event) {
  if (event->type() == QEvent::ShortcutOverride && !(undoes_itself_ && is_bad_)) {
    const auto* keys = static_cast<const QKeyEvent*>(event);
    if (keys->matches(QKeySequence::Undo) || keys->matches(QKeySequence::Redo)) return false;
  }
  return QLineEdit::event(event);
}

void Field::keyPressEvent(QKeyEvent* event) {
  const bool erases = event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace;
  const QString pasted =
      event->matches(QKeySequence::Paste) ? QGuiApplication::clipboard()->text() : QString();
  if (event->matches(QKeySequence::Undo)) {
    if (undoes_itself_) drop_bad_text();
  } else if (pasted.size() > kMostShownCharacters) {
    // Qt's own paste keeps an undo step for every character.
    const int start = hasSelectedText() ? selectionStart() : cursorPosition();
    type_text(text().replace(start, selectionLength(), pasted));
  } else if (erases && !held_.isEmpty()) {
    type_text({});
  } else if (!event->matches(QKeySequence::Redo)) {
    QLineEdit::keyPressEvent(event);
  }
}

void Field::refuse(const QString& cause) {
  is_bad_ = true;
  show_problem(cause);
}

// While the text itself is bad, that is the cause to show.
void Field::set_problem(const QString& cause) {
  if (!is_bad_) show_problem(cause);
}

QString Field::named_problem() const { return accessibleName() + ": " + problem_->text(); }

void Field::show_problem(const QString& cause) {
  if (cause == problem_->text()) return;
  problem_->say(cause);
  setAccessibleDescription(cause);
  update();
}

void Field::paintEvent(QPaintEvent* event) {
  QLineEdit::paintEvent(event);
  if (held_.isEmpty() && problem_->text().isEmpty()) return;
  QPainter painter(this);
  if (!held_.isEmpty()) {
    const QRect room = rect().adjusted(6, 0, -4, 0);
    const QString notice =
        tr("%1 characters, too many to show").arg(fixed(static_cast<double>(held_.size()), 0));
    painter.setPen(theme::quiet_text());
    painter.fillRect(room.adjusted(0, 2, 0, -2), palette().base());
    painter.drawText(room, Qt::AlignVCenter,
                     fontMetrics().elidedText(notice, Qt::ElideRight, room.width()));
  }
  if (problem_->text().isEmpty()) return;
  painter.setPen(QPen(theme::error_text(), 2));
  painter.drawRect(rect().adjusted(1, 1, -1, -1));
}

const Field* find_bad_field(const QWidget& within) {
  for (const Field* field : within.findChildren<Field*>()) {
    if (field->is_bad() && field->is_needed()) return field;
  }
  return nullptr;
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
