#pragma once

#include <QRect>

#include "ui/design/tables/table.hpp"

class QPainter;

namespace explorer::ui {

enum class TableLook : std::uint8_t {
  rows,   // Quiet lines between rows, and none between columns.
  tiles,  // A grid of rounded cells, with no header.
};

inline constexpr int kCellPadding = 6;

Qt::Alignment alignment_of(const Cell& cell);

// With the painter's font.
void paint_cell(QPainter& painter, const QRect& area, const Cell& cell, TableLook look);
// The first line of a title is its name, and a second is quieter still.
void paint_title(QPainter& painter, const QRect& area, const QString& title,
                 Qt::Alignment alignment, bool is_leading);

}  // namespace explorer::ui
