#pragma once

#include "core/cards/card_set.hpp"
#include "core/common/csv.hpp"

namespace explorer::holdem {

// Some titles and headers, and the unbroken run of rows below them. It may be a report of its own,
// or the rest of the one before.
struct ReportPart {
  std::string_view text;
  int first_line = 1;
  int first_turn_line = 1;
  char delimiter = '\t';
  CardSet cards;  // Those that have rows.
};

// There is at least one. The text is folded to ASCII widths.
Result<std::vector<ReportPart>> split_into_parts(std::string_view text);

// The first cell that holds a card, or a number; else the number of cells.
std::size_t card_position(const CsvRecord& record);
std::size_t number_position(const CsvRecord& record);

bool is_turn_record(const CsvRecord& record);

Message river_report();

}  // namespace explorer::holdem
