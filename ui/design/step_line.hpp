#pragma once

#include "ui/design/playing_cards.hpp"

namespace explorer::ui {

// Cards and words in a row, one of them current. Each is picked by a click, or by the arrows and
// Space. A row that is too long keeps its cards, and folds the words furthest from the current
// one into an ellipsis.
class StepLine : public QWidget {
  Q_OBJECT

 public:
  struct Item {
    QString text;
    std::optional<Face> face;  // In place of the text.

    bool operator==(const Item&) const = default;
  };

  StepLine(const QString& id, const QString& name);

  void set_items(const std::vector<Item>& items, int current);
  const std::vector<Item>& items() const { return items_; }
  int current() const { return current_; }
  QRect place_of(int index) const { return places_[index]; }  // Empty if it is folded away.

 signals:
  void picked(int index);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void paint_item(QPainter& painter, int index) const;
  void move_cursor(int index);
  void fit();
  int place_items();  // Gives their width.

  std::vector<Item> items_;
  std::vector<QRect> places_;
  std::vector<bool> is_folded_;
  int current_ = 0;
  int cursor_ = 0;  // The keyboard's.
};

}  // namespace explorer::ui
