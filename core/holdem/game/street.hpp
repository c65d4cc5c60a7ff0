#pragma once

#include <cstdint>
#include <span>

#include "core/cards/card_set.hpp"
#include "core/common/assert.hpp"
#include "core/common/enum_array.hpp"

namespace explorer::holdem {

enum class Street : std::uint8_t { flop, turn, river };

template <typename T>
using PerStreet = EnumArray<Street, T, 3>;

constexpr Street street_after(Street street) {
  return street == Street::flop ? Street::turn : Street::river;
}

inline Street street_of(CardSet board) {
  EXPLORER_ASSERT(board.size() >= 3 && board.size() <= 5);
  return board.size() == 3 ? Street::flop : board.size() == 4 ? Street::turn : Street::river;
}

inline Street street_of(std::span<const Card> board) { return street_of(CardSet(board)); }

}  // namespace explorer::holdem
