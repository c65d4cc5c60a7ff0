#pragma once

#include "core/holdem/reports/layout.hpp"

namespace explorer::holdem {

// Sets the format and each column's role: by the headers where they are known words, else by
// GTO+'s order. The layout's preview rows show which columns hold numbers.
void assign_roles(ReportLayout& layout, std::size_t card_column, Player player);

bool is_known_header(std::string_view header);
bool names_bet(std::string_view header);
// How often the range gets to the turn: "Combos" or "Global %".
bool names_reach(std::string_view header);

}  // namespace explorer::holdem
