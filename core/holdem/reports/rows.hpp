#pragma once

#include "core/holdem/reports/layout.hpp"

namespace explorer::holdem {

// A turn's numbers as the file has them, in percent or as fractions.
struct ReportRow {
  int line = 0;
  Card card;
  std::optional<double> equity;
  std::optional<double> ev;
  std::optional<double> eqr;
  std::vector<double> frequencies;  // Of the bet columns, then of the check if there is one.
};

struct FlopRows {
  std::optional<Flop> flop;  // Empty where the report has no flop column.
  std::vector<ReportRow> rows;
};

// The rows that have values, by flop. Summary rows are passed over.
Result<std::vector<FlopRows>> read_rows(std::string_view text, const ReportLayout& layout,
                                        std::vector<Message>& notes);

}  // namespace explorer::holdem
