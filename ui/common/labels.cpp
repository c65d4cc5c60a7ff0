#include "ui/common/labels.hpp"

#include <QBoxLayout>
#include <QEvent>

#include "ui/common/format.hpp"
#include "ui/common/theme.hpp"

namespace explorer::ui {

Note::Note(Tone tone, const QString& text) : tone_(tone) {
  setTextFormat(Qt::PlainText);
  setWordWrap(true);
  QFont style = tone == Tone::quiet ? theme::scaled(font(), 0.92) : font();
  style.setBold(tone == Tone::heading);
  setFont(style);
  recolor();
  setText(text);
  if (text.isEmpty()) hide();
}

void Note::say(const QString& text) {
  setText(text);
  // Showing a widget that has no parent yet would open it as a window.
  if (parentWidget() != nullptr) setVisible(!text.isEmpty());
}

bool Note::event(QEvent* event) {
  if (event->type() == QEvent::ApplicationPaletteChange || event->type() == QEvent::PaletteChange)
    recolor();
  return QLabel::event(event);
}

void Note::recolor() {
  if (tone_ != Tone::quiet && tone_ != Tone::error) return;
  const QColor ink = tone_ == Tone::error ? theme::error_text() : theme::quiet_text();
  if (palette().color(QPalette::WindowText) == ink) return;
  QPalette colors = palette();
  colors.setColor(QPalette::WindowText, ink);
  setPalette(colors);
}

Figure::Figure(const QString& id, const QString& caption, QString explanation)
    : caption_(new Note(Note::Tone::quiet, caption)),
      value_(new QLabel("–")),
      explanation_(std::move(explanation)) {
  caption_->setWordWrap(false);
  value_->setObjectName(id);
  value_->setTextFormat(Qt::PlainText);
  value_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  QFont large = theme::scaled(font(), 1.7);
  large.setBold(true);
  value_->setFont(large);
  // A fixed size keeps the page from being laid out again at each new number.
  value_->setFixedSize(value_->fontMetrics().horizontalAdvance("00,000.000%"),
                       value_->fontMetrics().height());
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 0, 0, 0);
  column->setSpacing(0);
  column->addWidget(caption_);
  column->addWidget(value_);
  setToolTip(tooltip(explanation_));
  set_caption(caption);
}

void Figure::set_caption(const QString& caption) {
  caption_->say(caption);
  setAccessibleName(caption);
}

void Figure::set(const QString& text, std::optional<double> exact) {
  value_->setText(text.isEmpty() ? "–" : text);
  setToolTip(tooltip(exact ? explanation_ + '\n' + plain_number(*exact) : explanation_));
}

}  // namespace explorer::ui
