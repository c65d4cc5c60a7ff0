#pragma once

// Cells as spreadsheets save them, in reports and in lists of flops.

#include <optional>
#include <string_view>

#include "core/cards/card.hpp"

namespace explorer::holdem {

// Empty past the row's end.
inline std::string_view cell_at(const std::vector<std::string>& row, std::size_t column) {
  return column < row.size() ? row[column] : std::string_view();
}

// Empty, "NA", "-" and the like.
bool is_blank_cell(std::string_view cell);
// "#DIV/0!", "#N/A", "####" and their kin in other languages.
bool is_error_cell(std::string_view cell);
// "Total", "Average" and the like.
bool is_summary_label(std::string_view cell);

// Whether a header has one of these words, in any letter case.
bool has_word(std::string_view header, std::initializer_list<std::string_view> words);

// A percent sign is allowed and dropped, and so are thousands marks.
struct CellNumber {
  double value = 0;
  char decimal_mark = '\0';  // None in a whole number.
  // As in "1,234". The value is then the smaller reading, with the mark as a decimal one.
  bool may_be_thousands = false;

  double as_thousands() const;
};
std::optional<CellNumber> read_number_cell(std::string_view cell);
inline bool looks_like_number(std::string_view cell) { return read_number_cell(cell).has_value(); }

std::optional<Card> read_card_cell(std::string_view cell);
inline bool is_card_cell(std::string_view cell) { return read_card_cell(cell).has_value(); }

Message at_line(int line, const Message& cause);

}  // namespace explorer::holdem
