#pragma once

#include <span>

#include "core/common/csv.hpp"
#include "core/holdem/reports/report.hpp"

namespace explorer::holdem {

// What the lines above a report's rows say about it.
struct ReportTitles {
  std::optional<Flop> flop;
  std::optional<double> pot;
  ReportMoves moves;
  bool reaches_river = false;   // Its moves deal two cards.
  bool hints_at_river = false;  // It has the word, or a board of four.
};

ReportTitles read_titles(std::span<const CsvRecord> records);

}  // namespace explorer::holdem
