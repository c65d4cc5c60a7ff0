#pragma once

#include <QStyledItemDelegate>

#include "ui/common/table.hpp"

namespace explorer::ui {

// Paints cells itself, so that a selection never hides the orange and suits keep their colours.
class CellDelegate : public QStyledItemDelegate {
 public:
  static constexpr int kPadding = 4;
  using Lookup = std::function<const Cell&(const QModelIndex&)>;

  CellDelegate(Lookup lookup, QObject* parent)
      : QStyledItemDelegate(parent), lookup_(std::move(lookup)) {}
  void paint(QPainter* painter, const QStyleOptionViewItem& option,
             const QModelIndex& index) const override;

 private:
  Lookup lookup_;
};

}  // namespace explorer::ui
