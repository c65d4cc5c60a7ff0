#pragma once

#include <QTableView>

#include "ui/design/export.hpp"
#include "ui/design/tables/cell_painter.hpp"
#include "ui/design/tables/table_model.hpp"
#include "ui/design/tokens.hpp"

class QPainter;
class QSortFilterProxyModel;

namespace explorer::ui {

// Every table in the window. Rows in its signals and functions are the Table's, however it is
// sorted. Its type and rows grow and shrink a little with its room.
class TableView : public QTableView, public Exportable {
  Q_OBJECT

 public:
  // `id` names the widget and its exported file.
  TableView(const QString& id, const QString& title, TableLook look = TableLook::rows);

  void set_table(Table table);
  const Table& table() const { return model_->table(); }

  void allow_sorting();
  void lead_with_title() { leads_with_title_ = true; }  // For one whose panel has none.
  void stretch_column(std::optional<int> column) {
    stretched_ = column;
  }  // Else all share the spare width.
  void even_columns() { has_even_columns_ = true; }  // All but the first.
  void fit_rows(int least, int most);                // Row heights that fill the view.
  void keep_rows_within(const TableView& other);     // No taller than its rows.
  void fix_height_to_rows();

  // Outlines the row that the rest of the view is about, or one cell of it.
  void mark(std::optional<int> row, std::optional<int> column = {});
  std::optional<int> marked_row() const { return marked_row_; }
  void scroll_to(int row);

  QImage picture() override;

 signals:
  void picked(int row, int column);  // By the mouse or the keyboard.
  void opened(int row, int column);  // By a click or Enter.
  void laid_out();

 protected:
  Table shown_table() const override;
  void paintEvent(QPaintEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void contextMenuEvent(QContextMenuEvent* event) override;

 private:
  class Header;

  const Cell& cell_at(int shown_row, int column) const;
  void paint_column_title(QPainter& painter, const QRect& area, int column) const;
  void paint_cell_at(QPainter& painter, const QRect& area, int shown_row, int column) const;
  void paint_marks(QPainter& painter) const;
  int indent_of(int column) const;
  void measure_columns();
  void lay_out();
  void pick(const QModelIndex& index);
  void copy_selection() const;

  TableModel* model_;
  QSortFilterProxyModel* sorted_;
  TableLook look_;
  std::vector<int> text_widths_;  // At the body's size; 0 for a hidden column.
  std::vector<Qt::Alignment> alignments_;
  int text_size_ = tokens::kBodyText;
  std::optional<int> stretched_;
  std::optional<int> marked_row_;
  std::optional<int> marked_column_;
  int least_row_ = tokens::kRowHeight;
  int most_row_ = tokens::kRowHeight;
  bool height_follows_rows_ = false;
  bool leads_with_title_ = false;
  bool has_even_columns_ = false;
};

}  // namespace explorer::ui
