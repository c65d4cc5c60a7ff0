#pragma once

#include <algorithm>
#include <functional>

#include "core/holdem/equity.hpp"

namespace explorer::holdem {

// With its flop highest first, so that a board has one spelling.
inline std::vector<Card> sorted_board(std::vector<Card> board) {
  std::sort(board.begin(), board.begin() + 3, std::greater());
  return board;
}

inline Result<std::vector<Card>> parse_sorted_board(std::string_view text) {
  return parse_board(text).map(sorted_board);
}

inline Flop flop_of(const std::vector<Card>& board) { return {board[0], board[1], board[2]}; }

}  // namespace explorer::holdem
