#include "core/holdem/reports/cells.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/common/numbers.hpp"
#include "core/common/text.hpp"

namespace explorer::holdem {
namespace {

std::optional<double> read_with_mark(std::string_view cell, char decimal_mark) {
  std::optional<std::string> plain(cell);
  for (const char mark : {decimal_mark == '.' ? ',' : '.', ' ', '\''}) {
    if (plain && plain->find(mark) != std::string::npos) plain = remove_thousands(*plain, mark);
  }
  if (!plain) return std::nullopt;
  std::ranges::replace(*plain, decimal_mark, '.');
  return read_decimal(*plain);
}

}  // namespace

bool is_blank_cell(std::string_view cell) {
  constexpr std::array<std::string_view, 9> kBlanks = {"",     "-",   "--",   "na",  "n/a",
                                                       "#n/a", "nan", "-nan", "null"};
  return cell.size() <= 4 && std::ranges::count(kBlanks, lowercase(cell)) > 0;
}

bool is_error_cell(std::string_view cell) {
  if (cell.starts_with("Err:")) return true;
  if (!cell.starts_with('#') || cell.size() < 3 || has_text(cell, " ")) return false;
  return cell.ends_with('!') || cell.ends_with('?') || cell.ends_with('#') ||
         lowercase(cell).starts_with("#n/") || cell == "#NV";
}

bool is_summary_label(std::string_view cell) {
  constexpr std::array<std::string_view, 13> kWords = {
      "total",  "average",  "avg",  "mean", "all",  "sum", "grand total",
      "gesamt", "subtotal", "合計", "平均", "全体", "総計"};
  const std::string label = lowercase(cell);
  return std::ranges::any_of(kWords,
                             [&](std::string_view word) { return label.starts_with(word); });
}

bool has_word(std::string_view header, std::initializer_list<std::string_view> words) {
  const std::string lower = lowercase(header);
  return std::ranges::any_of(
      split(lower, " \t\r\n_%()[]:/-.,0123456789"),
      [&](std::string_view word) { return std::ranges::count(words, word) > 0; });
}

double CellNumber::as_thousands() const { return std::round(1000 * value); }

std::optional<CellNumber> read_number_cell(std::string_view cell) {
  if (cell.ends_with('%')) cell = trim(cell.substr(0, cell.size() - 1));
  const std::size_t at = cell.find_last_of(".,");
  const char last = at == cell.npos ? '\0' : cell[at];
  const auto as_decimal = read_with_mark(cell, last == ',' ? ',' : '.');
  const auto as_whole = last == '\0' ? std::nullopt : read_with_mark(cell, last == ',' ? '.' : ',');
  if (as_decimal) return CellNumber{*as_decimal, last, as_whole.has_value()};
  return as_whole ? std::optional(CellNumber{*as_whole}) : std::nullopt;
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
