#pragma once

#include <span>

#include "core/common/csv.hpp"
#include "core/common/result.hpp"

namespace explorer::holdem {

struct ReportHeader {
  std::vector<std::string> cells;  // None if the report has no header that lines up.
  int line = 0;                    // The last that it takes; 0 if there is none.
  bool hides_sizes = false;        // It names sizes, but does not line up with the columns.
};

// Finds the header among the records above a report's first turn, which is `width` cells wide.
ReportHeader find_header(std::span<const CsvRecord> above, const CsvRecord& first_turn,
                         std::size_t width, char delimiter);

}  // namespace explorer::holdem
