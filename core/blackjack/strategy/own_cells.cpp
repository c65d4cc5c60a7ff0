#include "core/blackjack/strategy/own_cells.hpp"

#include "core/blackjack/strategy/card_words.hpp"
#include "core/common/text.hpp"
#include "core/common/try.hpp"

namespace explorer::blackjack {

OwnCells all_cells(const Strategy& strategy) {
  OwnCells cells;
  for (const Row row : card_rows()) {
    for (const Value upcard : kValues) cells[{row, upcard}] = strategy.play({row, upcard});
  }
  return cells;
}

Strategy with_cells(Strategy strategy, const OwnCells& cells) {
  for (const auto& [cell, play] : cells) strategy.set_play(cell, play);
  return strategy;
}

Result<OwnCells> parse_own_cells(std::string_view text) {
  OwnCells cells;
  for (const std::string_view entry : split(text, ",")) {
    const std::vector<std::string_view> words = split(entry, " ");
    if (words.size() != 4) {
      return fail(Message("bad-cell", "%1 should be a table, a row, an upcard and a play.")
                      .with(quote(entry)));
    }
    EXPLORER_TRY(const Row row, find_row(words[0], words[1]));
    EXPLORER_TRY(const Value upcard, parse_value(words[2]));
    EXPLORER_TRY(const Play play, parse_play(row, words[3]));
    cells[{row, upcard}] = play;
  }
  return cells;
}

std::string to_string(const OwnCells& cells) {
  std::vector<std::string> entries;
  entries.reserve(cells.size());
  for (const auto& [cell, play] : cells) {
    entries.push_back(join(
        {table_key(cell.row), row_key(cell.row), to_string(cell.upcard), letter_of(cell.row, play)},
        " "));
  }
  return join(entries, ", ");
}

}  // namespace explorer::blackjack
