#include "ui/common/table_view.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QScopedValueRollback>
#include <QSortFilterProxyModel>
#include <numeric>

#include "core/common/csv.hpp"
#include "ui/common/cell_delegate.hpp"
#include "ui/common/file_dialogs.hpp"
#include "ui/common/format.hpp"

namespace explorer::ui {

namespace {

// In letters; a Japanese character is about two.
qsizetype rough_width(const Cell& cell) {
  return cell.text.size() + std::ranges::count_if(cell.text, [](QChar character) {
           return character.unicode() > 0x2FFF;
         });
}

}  // namespace

TableView::TableView(const QString& id, const QString& title)
    : model_(new TableModel(this)), sorted_(new QSortFilterProxyModel(this)) {
  setObjectName(id);
  setAccessibleName(title);
  sorted_->setSourceModel(model_);
  sorted_->setSortRole(TableModel::kSortRole);
  setModel(sorted_);
  setItemDelegate(new CellDelegate(
      [this](const QModelIndex& index) -> const Cell& {
        return model_->cell(sorted_->mapToSource(index));
      },
      this));
  setTabKeyNavigation(false);
  setHorizontalScrollMode(ScrollPerPixel);
  verticalHeader()->hide();
  verticalHeader()->setMinimumSectionSize(10);
  horizontalHeader()->setMinimumSectionSize(10);
  horizontalHeader()->setHighlightSections(false);
  connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) {
    emit opened(sorted_->mapToSource(index).row(), index.column());
  });
}

void TableView::set_table(Table table) {
  const QScopedValueRollback quiet(quiet_, true);
  model_->set_table(std::move(table));
  measure_columns();
  lay_out();
}

Table TableView::shown_table() const {
  Table shown{table().columns};
  for (int row = 0; row < sorted_->rowCount(); ++row)
    shown.rows.push_back(table().rows[sorted_->mapToSource(sorted_->index(row, 0)).row()]);
  return shown;
}

void TableView::allow_sorting() {
  horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
  horizontalHeader()->setSortIndicatorClearable(true);
  setSortingEnabled(true);
}

void TableView::fit_rows(int least, int most) {
  least_row_ = least;
  most_row_ = most;
}

void TableView::select(int row, int column) {
  const QScopedValueRollback quiet(quiet_, true);
  selectionModel()->setCurrentIndex(sorted_->mapFromSource(model_->index(row, column)),
                                    QItemSelectionModel::ClearAndSelect);
}

// Only a column's longest text is measured, since this runs at every step of a slider.
void TableView::measure_columns() {
  QFont bold = font();
  bold.setBold(true);
  widths_.assign(equal_widths_ ? table().columns.size() : 0, 0);
  if (equal_widths_) return;
  for (std::size_t column = 0; column < table().columns.size(); ++column) {
    int width = fontMetrics().size(0, table().columns[column].title).width() + 2;
    const auto length = [&](const std::vector<Cell>& row) { return rough_width(row[column]); };
    if (const auto longest = std::ranges::max_element(table().rows, {}, length);
        longest != table().rows.end() && std::cmp_not_equal(column, stretched_.value_or(-1))) {
      width = std::max(width, QFontMetrics(bold).size(0, (*longest)[column].text).width());
    }
    widths_.push_back(width + 2 * CellDelegate::kPadding + 1);
  }
}

void TableView::lay_out() {
  const int columns = static_cast<int>(widths_.size());
  const int rows = std::max(1, model_->rowCount());
  int spare = std::max(0, viewport()->width() - std::accumulate(widths_.begin(), widths_.end(), 0));
  for (int column = 0; column < columns; ++column) {
    const int share = stretched_ ? (column == *stretched_ ? spare : 0) : spare / (columns - column);
    setColumnWidth(column, widths_[column] + share);
    spare -= share;
  }
  const int row_height = std::clamp(viewport()->height() / rows, least_row_, most_row_);
  if (row_height != verticalHeader()->defaultSectionSize())
    verticalHeader()->setDefaultSectionSize(row_height);
  if (height_follows_rows_) {
    setFixedHeight(rows * most_row_ + 2 * frameWidth() +
                   (horizontalHeader()->isHidden() ? 0 : horizontalHeader()->sizeHint().height()));
  }
}

QString TableView::selection_text() const {
  std::map<int, std::map<int, QString>> cells;
  std::map<int, QString> columns;
  for (const QModelIndex& index : selectedIndexes()) {
    cells[index.row()][index.column()] = index.data().toString();
    columns[index.column()] = table().columns[index.column()].title;
  }
  // The whole table comes with its header.
  if (std::ssize(cells) == model_->rowCount() && std::ssize(columns) == model_->columnCount() &&
      !horizontalHeader()->isHidden())
    cells[-1] = columns;
  QString text;
  for (auto& [row, texts] : cells) {
    std::vector<std::string> record;
    record.reserve(columns.size());
    for (const auto& column : columns) record.push_back(spreadsheet_text(texts[column.first]));
    text += qt_text(write_csv_record(record, '\t')) + '\n';
  }
  return text;
}

void TableView::save_csv() {
  save_with_dialog(this, objectName() + ".csv", tr("CSV files (*.csv)"), to_csv(shown_table()));
}

void TableView::keyPressEvent(QKeyEvent* event) {
  if (event->matches(QKeySequence::Copy)) {
    QGuiApplication::clipboard()->setText(selection_text());
  } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) &&
             currentIndex().isValid()) {
    emit clicked(currentIndex());
  } else if (event->key() == Qt::Key_S && event->modifiers() == Qt::NoModifier &&
             isSortingEnabled()) {
    const bool falling = sorted_->sortColumn() == currentIndex().column() &&
                         sorted_->sortOrder() == Qt::DescendingOrder;
    sortByColumn(currentIndex().column(), falling ? Qt::AscendingOrder : Qt::DescendingOrder);
  } else {
    QTableView::keyPressEvent(event);
  }
}

// Qt makes the first cell current when the view gets the focus. That is no choice of the user's.
void TableView::focusInEvent(QFocusEvent* event) {
  const QScopedValueRollback quiet(quiet_, true);
  QTableView::focusInEvent(event);
}

void TableView::resizeEvent(QResizeEvent* event) {
  QTableView::resizeEvent(event);
  lay_out();
}

void TableView::contextMenuEvent(QContextMenuEvent* event) {
  QMenu menu;
  const auto copy = [this] { QGuiApplication::clipboard()->setText(selection_text()); };
  menu.addAction(tr("&Copy"), this, copy);
  menu.addAction(tr("Copy the &whole table"), this, [this, copy] {
    selectAll();
    copy();
  });
  menu.addAction(tr("&Export as CSV…"), this, &TableView::save_csv);
  menu.exec(event->globalPos());
}

void TableView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
  QTableView::currentChanged(current, previous);

  if (quiet_ || !current.isValid()) return;
  emit picked(sorted_->mapToSource(current).row(), current.column());
}

}  // namespace explorer::ui
