#include "ui/design/labels.hpp"

#include <QEvent>
#include <QHelpEvent>
#include <QPaintEvent>
#include <QToolTip>
#include <utility>

#include "ui/common/format.hpp"
#include "ui/design/painting.hpp"
#include "ui/design/theme.hpp"
#include "ui/design/tokens.hpp"

namespace explorer::ui {
namespace {

void dress(QLabel& label, Tone tone, int pixels) {
  label.setTextFormat(Qt::PlainText);
  label.setFont(theme::font(pixels, tone == Tone::heading ? QFont::Bold : QFont::Normal));
  label.setForegroundRole(tone == Tone::quiet   ? QPalette::PlaceholderText
                          : tone == Tone::error ? QPalette::BrightText
                                                : QPalette::WindowText);
}

int usual_size(Tone tone) { return tone == Tone::quiet ? tokens::kCaptionText : tokens::kBodyText; }

}  // namespace

Note::Note(Tone tone, const QString& id, const QString& text) : QLabel(text) {
  setObjectName(id);
  dress(*this, tone, usual_size(tone));
  setWordWrap(true);
  setMinimumWidth(1);  // Else one long word would widen whatever holds it.
  if (text.isEmpty()) hide();
}

void Note::say(const QString& text) {
  setText(text);
  // Showing a widget that has no parent yet would open it as a window.
  if (parentWidget() != nullptr) setVisible(!text.isEmpty());
}

Label::Label(Tone tone, int pixels, const QString& id) : tone_(tone) {
  setObjectName(id);
  dress(*this, tone, pixels);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  setFixedHeight(pixels * 4 / 3 + 1);
}

void Label::set_tone(Tone tone) {
  if (std::exchange(tone_, tone) != tone) dress(*this, tone, font().pixelSize());
}

QFont Label::fitting_font() const {
  QFont fitting = font();
  const QString shown = with_minus(text());
  while (fitting.pixelSize() > tokens::kLeastText &&
         QFontMetrics(fitting).horizontalAdvance(shown) > width())
    fitting.setPixelSize(fitting.pixelSize() - 1);
  return fitting;
}

bool Label::is_cut() const {
  return QFontMetrics(fitting_font()).horizontalAdvance(with_minus(text())) > width();
}

bool Label::event(QEvent* event) {
  if (event->type() != QEvent::ToolTip || !is_cut()) return QLabel::event(event);
  QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), tooltip(text()), this);
  return true;
}

void Label::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setFont(fitting_font());
  paint_text(painter, rect(), alignment(),
             painter.fontMetrics().elidedText(with_minus(text()), Qt::ElideRight, width() + 1),
             palette().color(foregroundRole()));
}

QLabel* caption(const QString& text, Tone tone) {
  auto* label = new QLabel(text);
  dress(*label, tone, usual_size(tone));
  return label;
}

QLabel* label_for(QWidget* widget, const QString& text, const QString& tip, Tone tone) {
  QLabel* label = caption(without_shortcuts(text), tone);
  label->setBuddy(widget);  // On Linux a screen reader has no other way to a dropdown's label.
  label->setToolTip(tooltip(tip));
  widget->setToolTip(tooltip(tip));
  widget->setAccessibleName(text);
  return label;
}

}  // namespace explorer::ui
