#include "core/holdem/reports/headers.hpp"

#include <algorithm>

#include "core/common/text.hpp"
#include "core/holdem/reports/cells.hpp"
#include "core/holdem/reports/column_roles.hpp"
#include "core/holdem/reports/header_size.hpp"
#include "core/holdem/reports/parts.hpp"

namespace explorer::holdem {
namespace {

bool is_pot_share(const std::string& cell) {
  return read_header_size(cell).kind == HeaderSize::Kind::percent;
}

// The wide record that has the most known words, and then the most words. Of equals it is the
// first, except where spaces part the cells, since then a long title has many words too.
const CsvRecord* likeliest_header(std::span<const CsvRecord> above, std::size_t width,
                                  char delimiter) {
  const CsvRecord* header = nullptr;
  std::pair<std::ptrdiff_t, std::ptrdiff_t> best;
  for (const CsvRecord& record : above) {
    if (card_position(record) < record.cells.size() || 2 * record.cells.size() <= width) continue;
    const auto words = std::ranges::count_if(record.cells, [](const std::string& cell) {
      return !is_blank_cell(cell) && !looks_like_number(cell) && !parse_flop(cell);
    });
    const std::pair score(std::ranges::count_if(record.cells, is_known_header), words);
    if (words <= 1 || (delimiter != ' ' && score <= best)) continue;
    header = &record;
    best = score;
  }
  return header;
}

// Cut at spaces, "Bet 2/3 pot" is three cells.
std::vector<std::string> rejoin_sizes(const std::vector<std::string>& cells) {
  std::vector<std::string> joined;
  for (const std::string& cell : cells) {
    const bool is_unit = cell == "%" || has_word(cell, {"pot", "freq", "bb"});
    const bool is_size =
        !joined.empty() && names_bet(joined.back()) && !read_header_size(joined.back()).is_known();
    if (!joined.empty() && !cell.empty() && (is_digit(cell[0]) ? is_size : is_unit)) {
      joined.back() += ' ' + cell;
    } else {
      joined.push_back(cell);
    }
  }
  return joined;
}

// A row of its own that holds only the bets' sizes, above or below the words.
const CsvRecord* find_sizes_row(std::span<const CsvRecord> above, const CsvRecord* header,
                                std::size_t first_number) {
  const auto found = std::ranges::find_if(above, [&](const CsvRecord& record) {
    if (&record == header || record.cells.size() <= first_number + 1 ||
        card_position(record) < record.cells.size() ||
        looks_like_number(record.cells[first_number]))
      return false;
    return std::ranges::any_of(
        std::span(record.cells).subspan(first_number + 1), [](const std::string& cell) {
          return is_pot_share(cell) && (is_digit(cell[0]) || names_bet(cell));
        });
  });
  return found == above.end() ? nullptr : &*found;
}

}  // namespace

ReportHeader find_header(std::span<const CsvRecord> above, const CsvRecord& first_turn,
                         std::size_t width, char delimiter) {
  ReportHeader header;
  const CsvRecord* words = likeliest_header(above, first_turn.cells.size(), delimiter);
  if (words != nullptr)
    header = {delimiter == ' ' ? rejoin_sizes(words->cells) : words->cells, words->line};
  // A paste may lose the empty cell above the cards.
  if (header.cells.size() + 1 == width && card_position(first_turn) == 0 && words != nullptr &&
      is_known_header(header.cells.front()))
    header.cells.emplace(header.cells.begin());
  const auto has_size = [](const std::string& cell) { return read_header_size(cell).is_known(); };
  if (delimiter == ' ' && header.cells.size() != width) {
    header.hides_sizes = std::ranges::any_of(header.cells, is_known_header) &&
                         std::ranges::count_if(header.cells, has_size) > 1;
    header.cells.clear();
  }
  if (delimiter == ' ' || std::ranges::any_of(header.cells, has_size)) return header;
  const std::size_t first_number = number_position(first_turn);
  if (const CsvRecord* sizes = find_sizes_row(above, words, first_number)) {
    header.cells.resize(std::max(header.cells.size(), sizes->cells.size()));
    for (std::size_t column = first_number + 1; column < sizes->cells.size(); ++column)
      header.cells[column] = std::string(trim(header.cells[column] + ' ' + sizes->cells[column]));
    header.line = std::max(header.line, sizes->line);
  }
  return header;
}

}  // namespace explorer::holdem
