#include "ui/common/table_view.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QScopedValueRollback>
#include <QSortFilterProxyModel>
#include <numeric>
#include <set>

#include "ui/common/cell_delegate.hpp"
#include "ui/common/theme.hpp"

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
  // A table of another size has no current cell, and the keyboard needs one to start from.
  if (hasFocus() && !currentIndex().isValid())
    selectionModel()->setCurrentIndex(sorted_->index(0, 0), QItemSelectionModel::NoUpdate);
  measure_columns();
  lay_out();
}

Table TableView::exported_table() const {
  if (make_export_) return make_export_();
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

void TableView::copy_selection() const {
  const QModelIndexList indexes = selectedIndexes();
  if (selectionMode() == NoSelection ||
      indexes.size() == qsizetype{model_->rowCount()} * model_->columnCount()) {
    copy_all();
    return;
  }
  std::map<int, std::map<int, Cell>> cells;
  std::set<int> columns;
  for (const QModelIndex& index : indexes) {
    cells[index.row()][index.column()] = model_->cell(sorted_->mapToSource(index));
    columns.insert(index.column());
  }
  Table selected;
  for (auto& [row, row_cells] : cells) {
    auto& copied = selected.rows.emplace_back();
    for (const int column : columns) copied.push_back(row_cells[column]);
  }
  QGuiApplication::clipboard()->setText(to_clipboard_text(selected, false));
}

void TableView::copy_all() const {
  QGuiApplication::clipboard()->setText(to_clipboard_text(exported_table(), true));
}

std::vector<Export> TableView::exports() {
  if (!is_exported_) return {};
  return {Export::csv(this, [this] { return exported_table(); })};
}

// A selected cell looks much the same without the focus, so the frame shows where the focus is.
bool TableView::event(QEvent* event) {
  const bool handled = QTableView::event(event);
  if (event->type() == QEvent::Paint && hasFocus()) {
    QPainter painter(this);
    painter.setPen(QPen(theme::solid(theme::Hue::blue), 2));
    painter.drawRect(rect());
  }
  return handled;
}

void TableView::keyPressEvent(QKeyEvent* event) {
  if (event->matches(QKeySequence::Copy)) {
    copy_selection();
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
  if (!is_exported_) return;
  QMenu menu;
  menu.addAction(tr("&Copy"), this, &TableView::copy_selection);
  menu.addAction(tr("Copy the &whole table"), this, &TableView::copy_all);
  for (const Export& way : exports()) menu.addAction(way.label, this, way.save);
  menu.exec(event->globalPos());
}

void TableView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
  QTableView::currentChanged(current, previous);

  if (quiet_ || !current.isValid()) return;
  emit picked(sorted_->mapToSource(current).row(), current.column());
}

}  // namespace explorer::ui
