#include "ui/design/tables/table_view.hpp"

#include <QContextMenuEvent>
#include <QFocusEvent>
#include <QHeaderView>
#include <QKeyEvent>
#include <QKeySequence>
#include <QPaintEvent>
#include <QResizeEvent>
#include <QSortFilterProxyModel>
#include <algorithm>
#include <map>
#include <set>

#include "ui/design/painting.hpp"
#include "ui/design/theme.hpp"

namespace explorer::ui {
namespace {

constexpr int kLeastBarWidth = 70;
constexpr int kSwatchRoom = 18;

// In letters; a Japanese character is about two.
qsizetype rough_width(const Cell& cell) {
  if (!cell.bands.empty()) return 0;
  return cell.text.size() + std::ranges::count_if(cell.text, [](QChar character) {
           return character.unicode() > 0x2FFF;
         });
}

}  // namespace

class TableView::Header : public QHeaderView {
 public:
  explicit Header(TableView* view) : QHeaderView(Qt::Horizontal, view), view_(view) {
    setSectionsClickable(true);
    setSectionResizeMode(Fixed);
    setMinimumSectionSize(1);
  }

 protected:
  void paintSection(QPainter* painter, const QRect& area, int column) const override {
    painter->fillRect(area, theme::surface());
    painter->setFont(theme::font(view_->text_size_));
    view_->paint_column_title(*painter, area, column);
    if (isSortIndicatorShown() && sortIndicatorSection() == column) {
      paint_arrow(*painter, {QRectF(area).center().x(), area.bottom() - 2.0},
                  sortIndicatorOrder() == Qt::AscendingOrder ? Qt::UpArrow : Qt::DownArrow,
                  theme::accent());
    }
  }

 private:
  TableView* view_;
};

TableView::TableView(const QString& id, const QString& title, TableLook look)
    : Exportable(this),
      model_(new TableModel(this)),
      sorted_(new QSortFilterProxyModel(this)),
      look_(look) {
  setObjectName(id);
  setAccessibleName(title);
  setHorizontalHeader(new Header(this));
  sorted_->setSourceModel(model_);
  sorted_->setSortRole(TableModel::kSortRole);
  setModel(sorted_);
  setFrameShape(NoFrame);
  setTabKeyNavigation(false);
  setHorizontalScrollMode(ScrollPerPixel);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  verticalHeader()->hide();
  verticalHeader()->setMinimumSectionSize(1);
  if (look == TableLook::tiles) {
    horizontalHeader()->hide();
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSelectionMode(NoSelection);
  }
  connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) {
    emit opened(sorted_->mapToSource(index).row(), index.column());
  });
}

void TableView::set_table(Table table) {
  model_->set_table(std::move(table));
  // A table of another size has no current cell, and the keyboard needs one to start from.
  if (hasFocus() && !currentIndex().isValid())
    selectionModel()->setCurrentIndex(sorted_->index(0, 0), QItemSelectionModel::NoUpdate);
  measure_columns();
  lay_out();
}

const Cell& TableView::cell_at(int shown_row, int column) const {
  return model_->cell(sorted_->mapToSource(sorted_->index(shown_row, column)));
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

void TableView::fix_height_to_rows() {
  height_follows_rows_ = true;
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void TableView::keep_rows_within(const TableView& other) {
  const auto follow = [this, &other] {
    const int height = other.verticalHeader()->defaultSectionSize();
    if (std::exchange(most_row_, height) != height) lay_out();
  };
  connect(&other, &TableView::laid_out, this, follow);
}

void TableView::mark(std::optional<int> row, std::optional<int> column) {
  marked_row_ = row;
  marked_column_ = column;
  viewport()->update();
}

void TableView::scroll_to(int row) {
  scrollTo(sorted_->mapFromSource(model_->index(row, 0)), PositionAtCenter);
}

// Only a column's longest text is measured, since this runs at every step of a slider.
void TableView::measure_columns() {
  const QFontMetrics bold(theme::font(tokens::kBodyText, QFont::Bold));
  const QFontMetrics titles(theme::font(tokens::kCaptionText));
  text_widths_.clear();
  alignments_.clear();
  bool has_tall_title = false;
  for (const Table::Column& each : table().columns) {
    const std::size_t column = text_widths_.size();
    has_tall_title = has_tall_title || (!each.hidden && each.title.contains('\n'));
    int width = 1;
    if (look_ == TableLook::rows && !table().rows.empty()) {
      const Cell& longest = (*std::ranges::max_element(
          table().rows, {}, [&](const auto& row) { return rough_width(row[column]); }))[column];
      const bool can_be_cut =
          std::cmp_equal(column, stretched_.value_or(-1)) || !longest.bands.empty();
      width = can_be_cut ? kLeastBarWidth
                         : bold.horizontalAdvance(with_minus(longest.text)) +
                               (longest.swatch.isValid() ? kSwatchRoom : 0);
    }
    if (look_ == TableLook::rows)
      width = std::max(
          width, (column == 0 && leads_with_title_ ? bold : titles).size(0, each.title).width());
    const auto filled = std::ranges::find_if(
        table().rows, [column](const auto& row) { return !row[column].text.isEmpty(); });
    alignments_.push_back(filled == table().rows.end() ? Qt::AlignRight
                                                       : alignment_of((*filled)[column]));
    text_widths_.push_back(each.hidden ? 0 : width + indent_of(static_cast<int>(column)));
  }
  if (has_even_columns_ && text_widths_.size() > 1) {
    const auto even = std::span(text_widths_).subspan(1);
    std::ranges::fill(even, std::ranges::max(even));
  }
  horizontalHeader()->setFixedHeight(tokens::kRowHeight + (has_tall_title ? tokens::kPadding : 0));
}

void TableView::lay_out() {
  const int rows = std::max(1, model_->rowCount());
  const int header = horizontalHeader()->isHidden() ? 0 : horizontalHeader()->height();
  if (height_follows_rows_) setFixedHeight(rows * most_row_ + header);
  const int row_height = std::clamp((height() - header) / rows, least_row_, most_row_);
  if (row_height != verticalHeader()->defaultSectionSize())
    verticalHeader()->setDefaultSectionSize(row_height);

  int air = 2 * kCellPadding + 1;
  const auto width_of = [&](int text) {
    return text == 0 ? 0 : text * text_size_ / tokens::kBodyText + air;
  };
  const auto spare_width = [&] {
    int spare = viewport()->width();
    for (const int text : text_widths_) spare -= width_of(text);
    return spare;
  };
  if (look_ == TableLook::tiles) {
    text_size_ = std::clamp(std::min(row_height * 2 / 5, viewport()->width() / kRankCount / 4),
                            tokens::kLeastText - 1, tokens::kSentenceText);
  } else {
    text_size_ = std::clamp(row_height * 2 / 5, tokens::kBodyText, tokens::kSentenceText);
    while (text_size_ > tokens::kLeastText && spare_width() < 0) --text_size_;
    while (air > kCellPadding && spare_width() < 0) --air;
  }

  int spare = std::max(0, spare_width());
  auto sharing = std::ranges::count_if(text_widths_, [](int text) { return text > 0; });
  for (int column = 0; column < std::ssize(text_widths_); ++column) {
    const int text = text_widths_[column];
    setColumnHidden(column, text == 0);
    if (text == 0) continue;
    // Beside a stretched column the others get a little air, and no more.
    const int even = spare / static_cast<int>(sharing--);
    const int share = !stretched_             ? even
                      : column != *stretched_ ? std::min(even / 2, 3 * tokens::kPadding)
                                              : 0;
    setColumnWidth(column, width_of(text) + share);
    spare -= share;
  }
  if (stretched_ && *stretched_ < std::ssize(text_widths_))
    setColumnWidth(*stretched_, columnWidth(*stretched_) + spare);
  horizontalHeader()->viewport()->update();
  viewport()->update();
  emit laid_out();
}

// Words would else run into the numbers before them.
int TableView::indent_of(int column) const {
  return column > 0 && alignments_[column] == Qt::AlignLeft &&
                 alignments_[column - 1] == Qt::AlignRight
             ? tokens::kPadding
             : 0;
}

void TableView::paint_column_title(QPainter& painter, const QRect& area, int column) const {
  painter.fillRect(area.left(), area.bottom(), area.width(), 1, theme::rule());
  paint_title(painter, area.adjusted(indent_of(column), 0, 0, 0), table().columns[column].title,
              alignments_[column], leads_with_title_ && column == 0);
}

void TableView::paint_cell_at(QPainter& painter, const QRect& area, int shown_row,
                              int column) const {
  if (look_ == TableLook::rows)
    painter.fillRect(area.left(), area.bottom(), area.width(), 1, theme::faint_rule());
  paint_cell(painter, area.adjusted(indent_of(column), 0, 0, 0), cell_at(shown_row, column), look_);
}

// The cells are painted here, with no delegate: that takes half the time, and a selection never
// hides the orange.
void TableView::paintEvent(QPaintEvent* event) {
  QPainter painter(viewport());
  if (!isEnabled()) painter.setOpacity(0.4);
  painter.setFont(theme::font(text_size_));
  for (int row = std::max(0, rowAt(0));
       row < sorted_->rowCount() && rowViewportPosition(row) <= event->rect().bottom(); ++row) {
    for (int column = 0; column < sorted_->columnCount(); ++column) {
      const QModelIndex index = sorted_->index(row, column);
      const QRect area(columnViewportPosition(column), rowViewportPosition(row),
                       columnWidth(column), rowHeight(row));
      if (area.isEmpty() || !area.intersects(event->rect())) continue;
      if (hasFocus() && selectionModel()->isSelected(index))
        painter.fillRect(area, theme::soft_accent());
      paint_cell_at(painter, area, row, column);
    }
  }
  paint_marks(painter);
}

void TableView::paint_marks(QPainter& painter) const {
  if (marked_row_ && *marked_row_ < model_->rowCount()) {
    const int row = sorted_->mapFromSource(model_->index(*marked_row_, 0)).row();
    const int left = marked_column_ ? columnViewportPosition(*marked_column_) : 0;
    const int wide = marked_column_ ? columnWidth(*marked_column_) : viewport()->width();
    paint_box(painter, QRect(left, rowViewportPosition(row), wide, rowHeight(row)), 4, {},
              theme::accent(), 2);
  }
  if (hasFocus() && currentIndex().isValid()) {
    const QModelIndex current = currentIndex();
    paint_box(painter,
              QRect(columnViewportPosition(current.column()), rowViewportPosition(current.row()),
                    columnWidth(current.column()), rowHeight(current.row())),
              3, {}, theme::accent());
  }
}

// All its rows, and not only those in sight.
QImage TableView::picture() {
  const int header = horizontalHeader()->isHidden() ? 0 : horizontalHeader()->height();
  const int row_height = verticalHeader()->defaultSectionSize();
  const QSize body(horizontalHeader()->length(), header + row_height * sorted_->rowCount());
  QImage image = blank_picture(body);
  QPainter painter(&image);
  paint_caption(painter, body);
  painter.setFont(theme::font(text_size_));
  for (int column = 0; column < sorted_->columnCount(); ++column) {
    if (isColumnHidden(column)) continue;
    const int left = horizontalHeader()->sectionPosition(column);
    if (header > 0) paint_column_title(painter, {left, 0, columnWidth(column), header}, column);
    for (int row = 0; row < sorted_->rowCount(); ++row)
      paint_cell_at(painter, {left, header + row * row_height, columnWidth(column), row_height},
                    row, column);
  }
  return image;
}

void TableView::copy_selection() const {
  const QModelIndexList indexes = selectedIndexes();
  const auto shown_columns = std::ranges::count(table().columns, false, &Table::Column::hidden);
  if (indexes.isEmpty() || indexes.size() == model_->rowCount() * shown_columns) {
    copy(exported_table(), true);
    return;
  }
  std::map<int, std::map<int, Cell>> cells;
  std::set<int> columns;
  for (const QModelIndex& index : indexes) {
    cells[index.row()][index.column()] = cell_at(index.row(), index.column());
    columns.insert(index.column());
  }
  Table selected;
  for (auto& [row, row_cells] : cells) {
    auto& copied = selected.rows.emplace_back();
    for (const int column : columns) copied.push_back(row_cells[column]);
  }
  copy(selected, false);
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
    const QModelIndex before = currentIndex();
    QTableView::keyPressEvent(event);
    if (currentIndex() != before) pick(currentIndex());
  }
}

// Qt also moves the current cell for a click on a header, or for the focus. Those pick nothing.
void TableView::mousePressEvent(QMouseEvent* event) {
  QTableView::mousePressEvent(event);
  if (event->button() == Qt::LeftButton) pick(indexAt(event->pos()));
}

void TableView::pick(const QModelIndex& index) {
  if (index.isValid()) emit picked(sorted_->mapToSource(index).row(), index.column());
}

void TableView::resizeEvent(QResizeEvent* event) {
  QTableView::resizeEvent(event);
  lay_out();
}

void TableView::contextMenuEvent(QContextMenuEvent* event) { show_menu(event->globalPos()); }

}  // namespace explorer::ui
