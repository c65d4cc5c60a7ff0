#pragma once

#include <QColor>
#include <QPainter>
#include <QPointF>
#include <QPolygonF>
#include <QRectF>
#include <QString>

namespace explorer::ui {

// A rounded box that stays inside `area`. A colour that is not valid is left out.
inline void paint_box(QPainter& painter, const QRectF& area, double radius, const QColor& fill,
                      const QColor& edge = {}, double edge_width = 1) {
  const double inset = edge.isValid() ? edge_width / 2 : 0;
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(edge.isValid() ? QPen(edge, edge_width) : QPen(Qt::NoPen));
  painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
  painter.drawRoundedRect(area.adjusted(inset, inset, -inset, -inset), radius, radius);
  painter.restore();
}

inline void paint_dot(QPainter& painter, QPointF center, double radius, const QColor& fill,
                      const QColor& edge = {}, double edge_width = 1) {
  paint_box(painter, {center - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)}, radius,
            fill, edge, edge_width);
}

inline void paint_arrow(QPainter& painter, QPointF center, Qt::ArrowType direction,
                        const QColor& color) {
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  painter.translate(center);
  painter.rotate(direction == Qt::RightArrow ? -90 : direction == Qt::UpArrow ? 180 : 0);
  painter.setPen(Qt::NoPen);
  painter.setBrush(color);
  painter.drawPolygon(QPolygonF({{-3.5, -2.5}, {3.5, -2.5}, {0, 3}}));
  painter.restore();
}

// In the middle of the area's height, and not clipped to it.
void paint_text(QPainter& painter, const QRectF& area, Qt::Alignment alignment, const QString& text,
                const QColor& color);

// A true minus sign for the screen. Copies keep the hyphen, which spreadsheets read.
inline QString with_minus(QString text) {
  for (qsizetype at = 0; at + 1 < text.size(); ++at) {
    if (text[at] == '-' && text[at + 1].isDigit() &&
        (at == 0 || text[at - 1].isSpace() || text[at - 1] == '(' || text[at - 1] == u'（'))
      text[at] = u'−';
  }
  return text;
}

}  // namespace explorer::ui
