#include "ui/design/field.hpp"

#include <QClipboard>
#include <QEvent>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QKeySequence>
#include <QPaintEvent>
#include <QValidator>
#include <algorithm>
#include <array>
#include <limits>

#include "ui/common/format.hpp"
#include "ui/design/labels.hpp"
#include "ui/design/painting.hpp"
#include "ui/design/theme.hpp"
#include "ui/design/tokens.hpp"

namespace explorer::ui {
namespace {

// Qt lays out a line in time that grows with the square of its length.
constexpr int kMostShownCharacters = 40'000;

class Callout : public Note {
 public:
  explicit Callout(QWidget* window) : Note(Tone::error, "callout") {
    setParent(window);
    setMargin(tokens::kGap);
    setAttribute(Qt::WA_TransparentForMouseEvents);
  }

 protected:
  void paintEvent(QPaintEvent* event) override {
    {
      QPainter painter(this);
      paint_box(painter, rect(), tokens::kRadius, theme::surface(), theme::error_text());
    }
    Note::paintEvent(event);
  }
};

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

Field::Field(const QString& id) {
  setObjectName(id);
  setMinimumWidth(40);
  setMaxLength(std::numeric_limits<int>::max());  // Else a long paste is cut, and slowly.
  setValidator(new LongTextCatcher(this));
  setAcceptDrops(false);  // A dropped file is for the window to open.
  connect(this, &QLineEdit::textChanged, this, [this] {
    held_ = std::exchange(caught_, {});
    emit typed();
  });
}

Field::~Field() { delete callout_; }

Field* Field::for_number(int width) {
  setAlignment(Qt::AlignRight);
  if (width > 0) setFixedWidth(width);
  return this;
}

void Field::type_text(const QString& text) {
  if (text == typed_text()) return;
  show_text(text);
  emit typed();
}

void Field::show_text(const QString& text) {
  if (text == typed_text()) return;
  const QSignalBlocker quiet(this);
  setText(text);
  held_ = std::exchange(caught_, {});
  if (!hasFocus()) setCursorPosition(0);
}

void Field::show_problem(const QString& cause) {
  if (std::exchange(problem_, cause) == cause) return;
  setAccessibleDescription(cause);
  place_callout();
  update();
}

void Field::place_callout() {
  if (problem_.isEmpty() || visibleRegion().isEmpty() || !(hasFocus() || underMouse())) {
    delete callout_;
    return;
  }
  if (!callout_) callout_ = new Callout(window());
  const int wide = tokens::kSidebarWidth - 2 * tokens::kPadding;
  callout_->setText(problem_);
  QRect place(mapTo(window(), QPoint(0, height() + 2)),
              QSize(wide, callout_->heightForWidth(wide)));
  if (width() < wide) place.moveLeft(std::max(tokens::kPadding, place.left() + width() - wide));
  if (place.bottom() >= window()->height()) place.translate(0, -place.height() - height() - 4);
  callout_->setGeometry(place);
  callout_->show();
  callout_->raise();
}

bool Field::event(QEvent* event) {
  // In the main window these keys belong to its history.
  if (event->type() == QEvent::ShortcutOverride) {
    const auto* keys = static_cast<const QKeyEvent*>(event);
    if (keys->matches(QKeySequence::Undo) || keys->matches(QKeySequence::Redo)) return false;
  }
  const bool handled = QLineEdit::event(event);
  constexpr std::array kMoving{QEvent::FocusIn, QEvent::FocusOut, QEvent::Enter,  QEvent::Leave,
                               QEvent::Hide,    QEvent::Show,     QEvent::Resize, QEvent::Wheel};
  if (std::ranges::count(kMoving, event->type()) > 0) place_callout();
  return handled;
}

void Field::keyPressEvent(QKeyEvent* event) {
  const bool erases = event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace;
  const QString pasted =
      event->matches(QKeySequence::Paste) ? QGuiApplication::clipboard()->text() : QString();
  if (!pasted.isEmpty() && take_paste_ && take_paste_(pasted)) return;
  if (pasted.size() > kMostShownCharacters) {
    // Qt's own paste keeps an undo step for every character.
    const int start = hasSelectedText() ? selectionStart() : cursorPosition();
    type_text(text().replace(start, selectionLength(), pasted));
  } else if (erases && !held_.isEmpty()) {
    type_text({});
  } else {
    QLineEdit::keyPressEvent(event);
  }
}

void Field::paintEvent(QPaintEvent* event) {
  QLineEdit::paintEvent(event);
  QPainter painter(this);
  if (!held_.isEmpty()) {
    const QRect room = rect().adjusted(tokens::kGap, 2, -tokens::kGap, -2);
    const QString notice =
        tr("%1 characters, too many to show").arg(fixed(static_cast<double>(held_.size()), 0));
    painter.fillRect(room, theme::surface());
    paint_text(painter, room, Qt::AlignLeft,
               fontMetrics().elidedText(notice, Qt::ElideRight, room.width()), theme::quiet_text());
  }
  if (!problem_.isEmpty()) paint_box(painter, rect(), tokens::kRadius, {}, theme::error_text(), 2);
}

}  // namespace explorer::ui
