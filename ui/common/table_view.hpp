#pragma once

#include <QTableView>
#include <functional>

#include "ui/common/export.hpp"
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

  void allow_sorting();
  void stretch_column(int column) { stretched_ = column; }  // Else all share the spare width.
  void fit_rows(int least, int most);                       // Row heights that fill the view.
  void share_width_equally() { equal_widths_ = true; }
  void fix_height_to_rows() { height_follows_rows_ = true; }

  void select(int row, int column);

  // For a view that says in colours what a file must say in numbers.
  void export_as(std::function<Table()> make) { make_export_ = std::move(make); }
  // For a view that is only there to be picked from.
  void export_nothing() { is_exported_ = false; }
  Table exported_table() const;  // By default as it is on screen.
  std::vector<Export> exports();

 signals:
  void picked(int row, int column);  // By the mouse or the keyboard.
  void opened(int row, int column);  // By a click or Enter.

 protected:
  bool event(QEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void focusInEvent(QFocusEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void contextMenuEvent(QContextMenuEvent* event) override;
  void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

 private:
  void measure_columns();
  void lay_out();
  void copy_selection() const;
  void copy_all() const;

  TableModel* model_;
  QSortFilterProxyModel* sorted_;
  std::function<Table()> make_export_;
  std::vector<int> widths_;
  std::optional<int> stretched_;
  int least_row_ = 22;
  int most_row_ = 22;
  bool height_follows_rows_ = false;
  bool equal_widths_ = false;
  bool is_exported_ = true;
  bool quiet_ = false;
};

}  // namespace explorer::ui
