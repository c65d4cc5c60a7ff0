#pragma once

#include "core/common/csv.hpp"
#include "core/holdem/reports/report.hpp"

namespace explorer::holdem {

// Where a report keeps what, as worked out from its first rows.
struct ReportLayout : ReportPreview {
  char delimiter = '\t';
  char decimal_mark = '.';
  int first_row_line = 0;
  std::optional<Flop> title_flop;
  std::string turn_moves;  // As Report has them.

  std::vector<std::size_t> all(ColumnRole role) const;
  std::optional<std::size_t> find(ColumnRole role) const;
};

// The text is decoded and folded to ASCII widths.
Result<ReportLayout> detect_layout(std::string_view text, const ReportOptions& options);

}  // namespace explorer::holdem
