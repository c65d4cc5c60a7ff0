#pragma once

#include <QAbstractTableModel>
#include <QVariant>

#include "ui/design/tables/table.hpp"

namespace explorer::ui {

class TableModel : public QAbstractTableModel {
  Q_OBJECT

 public:
  static constexpr int kSortRole = Qt::UserRole;

  using QAbstractTableModel::QAbstractTableModel;

  // A table of the same shape keeps the view's selection and scroll position.
  void set_table(Table table);
  const Table& table() const { return table_; }
  const Cell& cell(const QModelIndex& index) const {
    return table_.rows[index.row()][index.column()];
  }

  int rowCount(const QModelIndex& parent = {}) const override;
  int columnCount(const QModelIndex& parent = {}) const override;
  QVariant data(const QModelIndex& index, int role) const override;
  QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

 private:
  Table table_;
};

}  // namespace explorer::ui
