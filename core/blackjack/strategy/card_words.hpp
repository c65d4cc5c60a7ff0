#pragma once

// How stored strategies name rows and plays.

#include "core/blackjack/strategy/strategy.hpp"

namespace explorer::blackjack {

std::string table_key(Row row);  // "hard", "soft" or "pairs".
std::string row_key(Row row);    // "16", or a pair's card.
Result<Row> find_row(std::string_view table, std::string_view key);

std::string letter_of(Row row, Play play);
Result<Play> parse_play(Row row, std::string_view letter);

}  // namespace explorer::blackjack
