#pragma once

#include "core/holdem/reports/report.hpp"
#include "ui/design/tables/table_view.hpp"

namespace explorer::ui {

// A report's first rows. Each header says how its column is read, and offers to change that.
class ReportColumns : public TableView {
  Q_OBJECT

 public:
  ReportColumns();

  void show_preview(const holdem::ReportPreview& preview);

 signals:
  void role_chosen(int column, explorer::holdem::ColumnRole role);
  void sizes_chosen(const QString& sizes);  // As ReportOptions::bets wants them.

 private:
  static QString role_name(holdem::ColumnRole role);
  static QString title_of(const holdem::ReportColumn& column);
  void offer_roles(int column);
  void ask_sizes();

  std::vector<holdem::ReportColumn> columns_;
};

}  // namespace explorer::ui
