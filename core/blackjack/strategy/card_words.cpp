#include "core/blackjack/strategy/card_words.hpp"

#include "core/common/text.hpp"

namespace explorer::blackjack {
namespace {

// In the order of plays_of.
std::string_view letters_of(Row row) { return row.kind == Row::Kind::pair ? "PQ-" : "HSDdRr"; }

}  // namespace

std::string table_key(Row row) {
  return row.kind == Row::Kind::hard ? "hard" : row.kind == Row::Kind::soft ? "soft" : "pairs";
}

std::string row_key(Row row) {
  return row.kind == Row::Kind::pair ? to_string(row.pair()) : std::to_string(row.number);
}

std::string letter_of(Row row, Play play) {
  const std::vector<Play> plays = plays_of(row);
  return {letters_of(row).at(std::ranges::find(plays, play) - plays.begin())};
}

Result<Play> parse_play(Row row, std::string_view letter) {
  const std::size_t place = letters_of(row).find(letter);
  if (letter.size() == 1 && place != std::string_view::npos) return plays_of(row)[place];
  return fail(Message("bad-play", "%1 is not a play of this row. Its letters are %2.")
                  .with(quote(letter), quote(letters_of(row))));
}

Result<Row> find_row(std::string_view table, std::string_view key) {
  for (const Row row : card_rows()) {
    if (table_key(row) == table && row_key(row) == key) return row;
  }
  return fail(Message("bad-row",
                      "There is no row %1 in the table %2. The rows are hard 4 to 21, soft 12 to "
                      "21, and pairs A, 2 to 9 and T.")
                  .with(quote(key), quote(table)));
}

}  // namespace explorer::blackjack
