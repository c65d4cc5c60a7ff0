#include "ui/common/cell_delegate.hpp"

#include <QPainter>

#include "ui/common/table_model.hpp"
#include "ui/common/theme.hpp"

namespace explorer::ui {
namespace {

void paint_cards(QPainter& painter, QRect area, const QString& line, const Cell& cell) {
  const QFontMetrics metrics = painter.fontMetrics();
  if (cell.centered) area.setLeft(area.center().x() - metrics.horizontalAdvance(line) / 2 + 1);
  const QColor plain = painter.pen().color();
  for (const QString& word : line.split(' ')) {
    const qsizetype suit = word.isEmpty() ? -1 : QStringView(u"♣♦♥♠").indexOf(word.back());
    painter.setPen(suit < 0 ? plain : theme::suit(static_cast<Suit>(suit)));
    painter.drawText(area, Qt::AlignVCenter | Qt::TextDontClip, word);
    area.setLeft(area.left() + metrics.horizontalAdvance(word + ' '));
  }
  painter.setPen(plain);
}

void paint_text(QPainter& painter, QRect area, const Cell& cell) {
  if (!cell.has_cards || cell.best) {
    const bool may_be_long = !cell.number && !cell.centered;
    painter.drawText(area, alignment_of(cell).toInt() | Qt::TextDontClip,
                     may_be_long
                         ? painter.fontMetrics().elidedText(cell.text, Qt::ElideRight, area.width())
                         : cell.text);
    return;
  }
  const QStringList lines = cell.text.split('\n');
  area.setHeight(area.height() / static_cast<int>(lines.size()));
  for (const QString& line : lines) {
    paint_cards(painter, area, line, cell);
    area.translate(0, area.height());
  }
}

void paint_bands(QPainter& painter, const QRect& area, const Cell& cell) {
  const int height = qRound(area.height() * cell.band_height);
  double done = 0;
  for (auto [color, share] : cell.bands) {
    const int left = qRound(done * area.width());
    done += share;
    color.setAlphaF(color.alphaF() * 0.6F);  // For the text's sake.
    painter.fillRect(area.left() + left, area.bottom() + 1 - height,
                     qRound(done * area.width()) - left, height, color);
  }
}

// A font's own underline can fall outside a low row.
void paint_underline(QPainter& painter, const QRect& area, const QString& text) {
  const int half = painter.fontMetrics().horizontalAdvance(text) / 2 + 1;
  const int level =
      std::min(area.bottom(), area.center().y() + painter.fontMetrics().capHeight() / 2 + 3);
  painter.drawLine(area.center().x() - half + 1, level, area.center().x() + half, level);
}

void paint_frame(QPainter& painter, const QRect& area, const QColor& color) {
  painter.setPen(QPen(color, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
  painter.setBrush(Qt::NoBrush);
  painter.drawRect(area.adjusted(1, 1, -1, -1));
}

}  // namespace

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const {
  const Cell& cell = lookup_(index);
  painter->save();
  if (option.state.testFlag(QStyle::State_Selected))
    painter->fillRect(option.rect, option.palette.base());
  if (const QVariant fill = index.data(Qt::BackgroundRole); fill.isValid())
    painter->fillRect(option.rect, fill.value<QColor>());
  paint_bands(*painter, option.rect, cell);
  const bool selected = option.state.testFlag(QStyle::State_Selected);
  if (selected && !cell.best) painter->fillRect(option.rect, theme::tint(theme::Hue::blue, 0.5));

  const auto ink = index.data(Qt::ForegroundRole).value<QColor>();
  QFont font = option.font;
  font.setBold(cell.best || cell.bold);

  painter->setFont(font);
  painter->setPen(ink);
  paint_text(*painter, option.rect.adjusted(kPadding, 0, -kPadding, 0), cell);

  if (cell.underlined) paint_underline(*painter, option.rect, cell.text);
  if (cell.framed) painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
  if (option.state.testFlag(QStyle::State_HasFocus) || (selected && (cell.centered || cell.best)))
    paint_frame(*painter, option.rect, option.palette.color(QPalette::Active, QPalette::Highlight));
  if (cell.mark != Cell::Mark::none) {
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(ink);
    painter->setBrush(cell.mark == Cell::Mark::dot ? QBrush(ink) : QBrush());
    painter->drawEllipse(QPointF(option.rect.topLeft()) + QPointF(3.5, 3.5), 2, 2);
  }
  painter->restore();
}

}  // namespace explorer::ui
