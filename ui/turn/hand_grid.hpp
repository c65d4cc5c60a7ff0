#pragma once

#include "core/holdem/range.hpp"
#include "ui/design/tables/table_view.hpp"

namespace explorer::ui {

// The 13 by 13 grid of starting hands.
class HandGrid : public TableView {
  Q_OBJECT

 public:
  HandGrid(const QString& id, const QString& title);
  static std::vector<holdem::HandClass> hands();  // Row by row.
  void show_hands(const std::function<void(holdem::HandClass, Cell&)>& decorate);

 signals:
  // By the mouse, or by Enter or Space. A drag is one stroke over many hands.
  void touched(holdem::HandClass hand, bool starts_stroke);

 protected:
  void mousePressEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
  void mouseMoveEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void touch(const QModelIndex& index, bool starts_stroke);

  QPoint last_position_;
};

}  // namespace explorer::ui
