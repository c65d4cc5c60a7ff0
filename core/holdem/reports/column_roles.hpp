#pragma once

#include "core/holdem/reports/layout.hpp"

namespace explorer::holdem {

// Sets the format and each column's role: by the headers where they are known words, else by
// GTO+'s order. The layout's preview rows show which columns hold numbers.
void assign_roles(ReportLayout& layout, std::size_t card_column, Player player);

// The size that a bet column's header gives.
struct HeaderSize {
  double amount = 0;
  bool in_percent = false;  // Else in chips.
};
std::optional<HeaderSize> header_size(const ReportLayout& layout, std::size_t column);

}  // namespace explorer::holdem
