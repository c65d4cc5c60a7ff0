#include "ui/design/sentences.hpp"

#include <QContextMenuEvent>
#include <QPainter>
#include <QScrollBar>

#include "ui/design/painting.hpp"
#include "ui/design/theme.hpp"
#include "ui/design/tokens.hpp"

namespace explorer::ui {

Sentences::Sentences(const QString& id, const QString& title) : Exportable(this) {
  setObjectName(id);
  setAccessibleName(title);
  setReadOnly(true);
  setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
  setTabChangesFocus(true);
  setFrameShape(QFrame::NoFrame);
  setMinimumHeight(tokens::kRowHeight);
}

void Sentences::set_lines(const std::vector<Line>& lines) {
  if (std::exchange(lines_, lines) != lines) write_lines();
}

void Sentences::write_lines() {
  const int scrolled = verticalScrollBar()->value();
  clear();
  QTextCursor cursor(document());
  for (const auto& [text, tone, is_detail] : lines_) {
    const bool is_heading = tone == Tone::heading;
    QTextBlockFormat block;
    block.setTopMargin(is_detail ? 0 : is_heading ? tokens::kPadding : tokens::kRadius);
    QTextCharFormat letters;
    letters.setFont(theme::font(is_detail ? tokens::kCaptionText : tokens::kBodyText,
                                is_heading ? QFont::Bold : QFont::Normal));
    letters.setForeground(tone == Tone::quiet ? theme::quiet_text() : theme::text());
    if (!cursor.atStart()) cursor.insertBlock(block);
    // A figure and its margin stay on one line. A copy has plain spaces again.
    cursor.insertText(QString(text).replace(" ± ", "\u00A0±\u00A0"), letters);
  }
  verticalScrollBar()->setValue(scrolled);
}

Table Sentences::shown_table() const {
  Table table;
  for (const auto& [text, tone, is_detail] : lines_)
    table.rows.push_back({{.text = text, .bold = tone == Tone::heading}});
  return table;
}

QImage Sentences::picture() {
  const QSize body = document()->size().toSize();
  QImage image = blank_picture(body);
  QPainter painter(&image);
  paint_caption(painter, body);
  document()->drawContents(&painter);
  return image;
}

void Sentences::changeEvent(QEvent* event) {
  QTextEdit::changeEvent(event);
  if (event->type() == QEvent::PaletteChange) write_lines();
}

void Sentences::contextMenuEvent(QContextMenuEvent* event) {
  textCursor().hasSelection() ? QTextEdit::contextMenuEvent(event) : show_menu(event->globalPos());
}

void Sentences::paintEvent(QPaintEvent* event) {
  QTextEdit::paintEvent(event);
  if (!hasFocus()) return;
  QPainter painter(viewport());
  paint_box(painter, viewport()->rect(), tokens::kRadius, Qt::transparent, theme::accent());
}

}  // namespace explorer::ui
