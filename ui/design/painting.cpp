#include "ui/design/painting.hpp"

#include <QCache>
#include <QCoreApplication>
#include <QTextLayout>
#include <memory>
#include <utility>

namespace explorer::ui {
namespace {

using ShapedLines = QCache<std::pair<QString, QFont>, QTextLayout>;

ShapedLines& shaped_lines() {
  constexpr int kMostLines = 4000;  // The grids of all ten upcards.
  static ShapedLines lines = [] {
    qAddPostRoutine([] { shaped_lines().clear(); });  // Fonts must not outlive the application.
    return ShapedLines(kMostLines);
  }();
  return lines;
}

// Shaping costs more than drawing, and most of a frame's words were in an earlier frame.
QTextLine shaped(const QString& text, const QFont& font) {
  if (const QTextLayout* known = shaped_lines().object({text, font})) return known->lineAt(0);
  auto layout = std::make_unique<QTextLayout>(QString(text).replace('\t', ' '), font);
  layout->setCacheEnabled(true);
  layout->beginLayout();
  const QTextLine line = layout->createLine();
  layout->endLayout();
  shaped_lines().insert({text, font}, layout.release());
  return line;
}

}  // namespace

void paint_text(QPainter& painter, const QRectF& area, Qt::Alignment alignment, const QString& text,
                const QColor& color) {
  painter.setPen(color);
  if (text.contains('\n')) {
    painter.drawText(area, (alignment | Qt::AlignVCenter).toInt() | Qt::TextDontClip, text);
    return;
  }
  const QTextLine line = shaped(text, painter.font());
  const double spare = area.width() - line.horizontalAdvance();
  const double indent = alignment.testFlag(Qt::AlignRight)     ? spare
                        : alignment.testFlag(Qt::AlignHCenter) ? spare / 2
                                                               : 0;
  line.draw(&painter,
            area.topLeft() + QPointF(indent, (area.height() - line.ascent() - line.descent()) / 2));
}

}  // namespace explorer::ui
