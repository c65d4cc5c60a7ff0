#include "core/holdem/reports/cells.hpp"

#include <algorithm>
#include <array>

#include "core/common/numbers.hpp"
#include "core/common/text.hpp"

namespace explorer::holdem {

bool is_blank_cell(std::string_view cell) {
  constexpr std::array<std::string_view, 9> kBlanks = {"",     "-",   "--",   "na",  "n/a",
                                                       "#n/a", "nan", "-nan", "null"};
  return cell.size() <= 4 && std::ranges::count(kBlanks, lowercase(cell)) > 0;
}

bool looks_like_number(std::string_view cell) {
  return read_number_cell(cell, '.') || read_number_cell(cell, ',');
}

std::optional<double> read_number_cell(std::string_view cell, char decimal_mark) {
  if (cell.ends_with('%')) cell = trim(cell.substr(0, cell.size() - 1));
  std::optional<std::string> plain(cell);
  for (const char mark : {decimal_mark == '.' ? ',' : '.', ' ', '\''}) {
    if (plain && plain->find(mark) != std::string::npos) plain = remove_thousands(*plain, mark);
  }
  if (!plain) return std::nullopt;
  std::ranges::replace(*plain, decimal_mark, '.');
  return read_decimal(*plain);
}

std::optional<Card> read_card_cell(std::string_view cell) {
  constexpr std::size_t kLongest = 12;
  if (cell.size() > kLongest) return std::nullopt;
  const auto cards = parse_cards(cell);
  return cards && cards->size() == 1 ? std::optional(cards->front()) : std::nullopt;
}

Message at_line(int line, const Message& cause) {
  return Message("at-line", "Line %1: %2").with(line, cause);
}

}  // namespace explorer::holdem
