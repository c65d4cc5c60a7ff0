#pragma once

#include <QTableView>

#include "ui/common/table_model.hpp"

class QSortFilterProxyModel;

namespace explorer::ui {

// Every table in the window. Rows in its signals and functions are the Table's, however it is
// sorted.
class TableView : public QTableView {
  Q_OBJECT

 public:
  // `id` names the widget and its exported file.
  TableView(const QString& id, const QString& title);

  void set_table(Table table);
  const Table& table() const { return model_->table(); }
  Table shown_table() const;  // In the order on screen.

  void allow_sorting();
  void stretch_column(int column) { stretched_ = column; }  // Else all share the spare width.
  void fit_rows(int least, int most);                       // Row heights that fill the view.
  void share_width_equally() { equal_widths_ = true; }
  void fix_height_to_rows() { height_follows_rows_ = true; }

  void select(int row, int column);
  QString selection_text() const;
  void save_csv();

 signals:
  void picked(int row, int column);  // By the mouse or the keyboard.
  void opened(int row, int column);  // By a click or Enter.

 protected:
  void keyPressEvent(QKeyEvent* event) override;
  void focusInEvent(QFocusEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void contextMenuEvent(QContextMenuEvent* event) override;
  void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

 private:
  void measure_columns();
  void lay_out();

  TableModel* model_;
  QSortFilterProxyModel* sorted_;
  std::vector<int> widths_;
  std::optional<int> stretched_;
  int least_row_ = 22;
  int most_row_ = 22;
  bool height_follows_rows_ = false;
  bool equal_widths_ = false;
  bool quiet_ = false;
};

}  // namespace explorer::ui
