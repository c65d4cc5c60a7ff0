#pragma once

#include "core/holdem/reports/header_size.hpp"
#include "core/holdem/reports/parts.hpp"
#include "core/holdem/reports/titles.hpp"

namespace explorer::holdem {

// Where a report keeps what, as worked out from its first rows.
struct ReportLayout : ReportPreview {
  // Cells may differ from these. They settle only numbers such as "1,234".
  char decimal_mark = '.';
  char ev_decimal_mark = '.';
  int first_row_line = 0;
  ReportTitles titles;
  std::optional<std::size_t> pot_column;  // It counts only while it has no other role.
  bool header_hides_sizes = false;
  bool faces_bet = false;  // The player's moves are calls, folds and raises.

  bool has_header() const;
  std::vector<std::size_t> all(ColumnRole role) const;
  std::optional<std::size_t> find(ColumnRole role) const;
  HeaderSize header_size(std::size_t column) const;

  // Whether any of the first rows has such a cell in the column.
  bool any_cell(std::size_t column, bool (*test)(std::string_view)) const;
  bool has_percent_signs(std::optional<std::size_t> column) const;
};

Result<ReportLayout> detect_layout(const ReportPart& part, const ReportOptions& options);

}  // namespace explorer::holdem
