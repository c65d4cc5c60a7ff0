#pragma once

// The cells that a player has changed, which lie over the basic card of whatever table they sit at.

#include <map>

#include "core/blackjack/strategy/strategy.hpp"

namespace explorer::blackjack {

using OwnCells = std::map<CardCell, Play>;

OwnCells all_cells(const Strategy& strategy);
Strategy with_cells(Strategy strategy, const OwnCells& cells);

// In a strategy file's words: "hard 16 T S, pairs 8 A Q".
Result<OwnCells> parse_own_cells(std::string_view text);
std::string to_string(const OwnCells& cells);

}  // namespace explorer::blackjack
