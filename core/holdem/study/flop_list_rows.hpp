#pragma once

// The first step in reading a list of flops: which lines hold flops, and under which header.

#include <optional>
#include <string>
#include <vector>

#include "core/holdem/flop.hpp"
#include "core/holdem/reports/notes.hpp"

namespace explorer::holdem {

struct FlopListRow {
  int line = 0;
  Flop flop;
  std::optional<std::string> own_weight;  // As in "AsKd2c:2.5".
  std::vector<std::string> cells;         // The flop's own is left empty.
  std::size_t flop_column = 0;
  char delimiter = ',';
  bool ends_in_separator = false;  // So an empty cell follows, not none.
};

struct FlopListTable {
  std::vector<std::string> header;  // Or a title that stands where a header would.
  std::vector<FlopListRow> rows;
};

// More than one only where another header follows rows.
Result<std::vector<FlopListTable>> find_flop_tables(std::string_view text, ReaderNotes& notes);

// "AsKx2c", "As Kd" or "AK2r".
bool resembles_flop(std::string_view text);

// How surely a header names weights: 0 not at all, 1 a share, 2 a count, 3 the word itself.
int weight_rank(std::string_view header);

}  // namespace explorer::holdem
