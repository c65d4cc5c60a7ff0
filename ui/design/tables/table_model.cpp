#include "ui/design/tables/table_model.hpp"

#include <algorithm>
#include <limits>

#include "ui/common/format.hpp"

namespace explorer::ui {

void TableModel::set_table(Table table) {
  for (auto& row : table.rows) row.resize(table.columns.size());
  if (table.rows.size() != table_.rows.size() || table.columns.size() != table_.columns.size() ||
      table.rows.empty()) {
    beginResetModel();
    table_ = std::move(table);
    endResetModel();
    return;
  }
  const bool same_titles = std::ranges::equal(table.columns, table_.columns, {},
                                              &Table::Column::title, &Table::Column::title);
  table_ = std::move(table);
  if (!same_titles) emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
  emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

int TableModel::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(table_.rows.size());
}

int TableModel::columnCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(table_.columns.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
  if (!index.isValid()) return {};
  const Cell& shown = cell(index);
  switch (role) {
    case Qt::DisplayRole:
      return shown.text;
    case kSortRole:
      if (shown.number || shown.order || shown.text.isEmpty())
        return shown.order.value_or(shown.number.value_or(std::numeric_limits<double>::lowest()));
      return shown.text;
    case Qt::ToolTipRole:
      return tooltip(((shown.number          ? plain_number(*shown.number)
                       : shown.tip.isEmpty() ? shown.text
                                             : QString()) +
                      '\n' + shown.tip)
                         .trimmed());
    default:
      return {};
  }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
  if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) return {};
  if (role == Qt::DisplayRole) return table_.columns[section].title;
  return role == Qt::ToolTipRole ? tooltip(table_.columns[section].tip) : QVariant();
}

}  // namespace explorer::ui
