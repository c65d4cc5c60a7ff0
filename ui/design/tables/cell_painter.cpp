#include "ui/design/tables/cell_painter.hpp"

#include <algorithm>

#include "core/cards/card_set.hpp"
#include "ui/common/format.hpp"
#include "ui/design/painting.hpp"
#include "ui/design/theme.hpp"
#include "ui/design/tokens.hpp"

namespace explorer::ui {
namespace {

constexpr int kSwatchSize = 12;

void paint_cards(QPainter& painter, QRect area, const QString& line, const Cell& cell,
                 const QColor& ink) {
  const QFontMetrics metrics = painter.fontMetrics();
  if (cell.centered) area.setLeft(area.center().x() - metrics.horizontalAdvance(line) / 2 + 1);
  for (const QString& word : line.split(' ')) {
    const auto suit =
        std::ranges::find_if(kSuits, [&](Suit each) { return word.endsWith(suit_sign(each)); });
    paint_text(painter, area, Qt::AlignLeft, word, suit == kSuits.end() ? ink : theme::suit(*suit));
    area.setLeft(area.left() + metrics.horizontalAdvance(word + ' '));
  }
}

void paint_line(QPainter& painter, const QRect& area, const QString& line, const Cell& cell) {
  const QColor ink = cell.best    ? theme::on_best()
                     : cell.quiet ? theme::quiet_text()
                                  : theme::text();
  if (line.isEmpty()) return;
  if (cell.has_cards && !cell.best) {
    paint_cards(painter, area, with_minus(line), cell, ink);
  } else if (cell.number || cell.centered ||
             line.size() * painter.font().pixelSize() < area.width()) {
    // Short enough to need no measuring, which costs as much as painting.
    paint_text(painter, area, alignment_of(cell), with_minus(line), ink);
  } else {
    paint_text(painter, area, Qt::AlignLeft,
               painter.fontMetrics().elidedText(line, Qt::ElideRight, area.width() + 2), ink);
  }
  if (!cell.underlined) return;
  // A font's own underline can fall outside a low row.
  const int half = painter.fontMetrics().horizontalAdvance(line) / 2 + 1;
  painter.fillRect(area.center().x() - half + 1,
                   area.center().y() + painter.fontMetrics().capHeight() / 2 + 3, 2 * half, 1, ink);
}

void paint_bands(QPainter& painter, const QRect& area, const Cell& cell) {
  const int height = qRound(area.height() * cell.band_height);
  double done = 0;
  for (const auto& [color, share] : cell.bands) {
    const int left = qRound(done * area.width());
    done += share;
    painter.fillRect(area.left() + left, area.bottom() + 1 - height,
                     qRound(done * area.width()) - left, height, color);
  }
}

void paint_tile(QPainter& painter, const QRect& area, const Cell& cell) {
  QRect tile = area.adjusted(1, 1, -1, -1);
  paint_box(painter, tile, 3, cell.fill, cell.framed ? theme::outline() : QColor());
  if (!cell.bands.empty()) {
    const int words = std::min(
        tile.height() - tokens::kTight,
        (painter.font().pixelSize() + 2) * (1 + static_cast<int>(cell.text.count('\n'))) + 1);
    paint_bands(painter, tile.adjusted(0, words, 0, 0), cell);
    tile.setHeight(words);
  }
  const QStringList lines = cell.text.split('\n');
  const int count = static_cast<int>(lines.size());
  const int step = std::min(tile.height() / count, painter.fontMetrics().height());
  QRect room(tile.left(), tile.top() + (tile.height() - count * step) / 2, tile.width(), step);
  QFont font = painter.font();
  for (const QString& line : lines) {
    paint_line(painter, room, line, cell);
    room.translate(0, step);
    font.setBold(false);  // Only the name is.
    painter.setFont(font);
  }
}

void paint_in_row(QPainter& painter, const QRect& area, const Cell& cell) {
  QRect room = area.adjusted(kCellPadding, 0, -kCellPadding, -1);
  QRect plate = area.adjusted(1, 1, -1, -2);
  if (cell.best && !cell.centered) {
    const int spare =
        std::max(0, room.width() - painter.fontMetrics().horizontalAdvance(with_minus(cell.text)));
    const int air = std::max(0, plate.height() - 2 * painter.font().pixelSize() + 2) / 2;
    plate.adjust(cell.number ? spare : 0, air, cell.number ? 0 : -spare, -air);
  }
  if (cell.best || cell.fill.isValid() || cell.framed)
    paint_box(painter, plate, 3, cell.best ? theme::best() : cell.fill,
              cell.framed ? theme::text() : QColor());
  if (cell.swatch.isValid()) {
    paint_box(painter,
              QRect(room.left(), room.center().y() - kSwatchSize / 2 + 1, kSwatchSize, kSwatchSize),
              3, cell.swatch);
    room.setLeft(room.left() + kSwatchSize + kCellPadding);
  }
  if (cell.is_flag) {
    const bool is_set = cell.number > 0;
    paint_dot(painter, QRectF(room).center(), is_set ? 3.5 : 1,
              is_set ? theme::solid(theme::Hue::teal) : theme::rule());
  } else if (!cell.bands.empty()) {
    paint_bands(painter, room.adjusted(0, room.height() / 4, 0, -room.height() / 4), cell);
  } else {
    paint_line(painter, room, cell.text, cell);
  }
  const QColor ink = cell.best ? theme::on_best() : theme::text();
  if (cell.mark != Cell::Mark::none)
    paint_dot(painter, QPointF(plate.topLeft()) + QPointF(3.5, 3.5), 2.3,
              cell.mark == Cell::Mark::dot ? ink : QColor(), ink);
  if (!cell.is_edited) return;
  const QPoint corner = plate.topRight() + QPoint(1, 0);
  painter.save();
  painter.setPen(Qt::NoPen);
  painter.setBrush(ink);
  painter.drawPolygon(QPolygon({corner, corner - QPoint(7, 0), corner + QPoint(0, 7)}));
  painter.restore();
}

}  // namespace

Qt::Alignment alignment_of(const Cell& cell) {
  return cell.centered ? Qt::AlignHCenter : cell.number ? Qt::AlignRight : Qt::AlignLeft;
}

void paint_cell(QPainter& painter, const QRect& area, const Cell& cell, TableLook look) {
  const QFont usual = painter.font();
  if (cell.best || cell.bold) painter.setFont(theme::font(usual.pixelSize(), QFont::Bold));
  look == TableLook::tiles ? paint_tile(painter, area, cell) : paint_in_row(painter, area, cell);
  painter.setFont(usual);
}

void paint_title(QPainter& painter, const QRect& area, const QString& title,
                 Qt::Alignment alignment, bool is_leading) {
  const QFont usual = painter.font();
  painter.setFont(is_leading ? theme::font(usual.pixelSize(), QFont::Bold)
                             : theme::font(std::clamp(usual.pixelSize() - 1, tokens::kLeastText,
                                                      tokens::kBodyText)));
  const QStringList lines = title.split('\n');
  const int step = painter.font().pixelSize() + 3;
  QRect room(area.left() + kCellPadding,
             area.top() + (area.height() - step * static_cast<int>(lines.size())) / 2 - 1,
             area.width() - 2 * kCellPadding, step);
  for (const QString& line : lines) {
    paint_text(painter, room, alignment, line, is_leading ? theme::text() : theme::quiet_text());
    room.translate(0, step);
  }
  painter.setFont(usual);
}

}  // namespace explorer::ui
