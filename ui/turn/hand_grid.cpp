#include "ui/turn/hand_grid.hpp"

#include <QKeyEvent>
#include <QMouseEvent>

#include "ui/common/format.hpp"
#include "ui/design/theme.hpp"

namespace explorer::ui {

HandGrid::HandGrid(const QString& id, const QString& title)
    : TableView(id, title, TableLook::tiles) {
  fit_rows(20, 80);
}

std::vector<holdem::HandClass> HandGrid::hands() {
  std::vector<holdem::HandClass> all;
  for (int row = 0; row < kRankCount; ++row) {
    for (int column = 0; column < kRankCount; ++column) all.push_back({row, column});
  }
  return all;
}

void HandGrid::show_hands(const std::function<void(holdem::HandClass, Cell&)>& decorate) {
  Table table{std::vector<Table::Column>(kRankCount), std::vector<std::vector<Cell>>(kRankCount)};
  for (const holdem::HandClass hand : hands()) {
    decorate(hand,
             table.rows[hand.row].emplace_back(Cell{.text = qt_text(to_string(hand)),
                                                    .fill = theme::tint(theme::Hue::slate, 0.22),
                                                    .centered = true}));
  }
  set_table(std::move(table));
}

void HandGrid::touch(const QModelIndex& index, bool starts_stroke) {
  if (!index.isValid() || (!starts_stroke && index == currentIndex())) return;
  setCurrentIndex(index);
  emit touched({index.row(), index.column()}, starts_stroke);
}

void HandGrid::mousePressEvent(QMouseEvent* event) {
  last_position_ = event->pos();
  if (event->button() == Qt::LeftButton) touch(indexAt(event->pos()), true);
}

void HandGrid::mouseMoveEvent(QMouseEvent* event) {
  if (!event->buttons().testFlag(Qt::LeftButton)) return;
  // A quick drag jumps over cells.
  const QPoint from = std::exchange(last_position_, event->pos());
  const int steps = 1 + (event->pos() - from).manhattanLength() / 10;
  for (int step = 1; step <= steps; ++step)
    touch(indexAt(from + (event->pos() - from) * step / steps), false);
}

void HandGrid::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Space || event->key() == Qt::Key_Return) {
    touch(currentIndex(), true);
  } else {
    TableView::keyPressEvent(event);
  }
}

}  // namespace explorer::ui
