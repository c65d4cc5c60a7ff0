#pragma once

// Exact range-against-range equity: the share of the pot at showdown, over every runout.

#include <span>

#include "core/holdem/range.hpp"
#include "core/holdem/turn_table.hpp"

namespace explorer::holdem {

Result<std::vector<Card>> parse_board(std::string_view text);  // Three to five cards.

Result<double> oop_equity(std::span<const Card> board, const Range& oop, const Range& ip);

// OOP's equity on each turn. A turn that leaves no pair of hands has no row.
Result<TurnTable> turn_equities(const Flop& flop, const Range& oop, const Range& ip);

}  // namespace explorer::holdem
