#pragma once

#include <array>
#include <bit>
#include <vector>

#include "core/cards/card.hpp"

namespace explorer::video_poker {

using FiveCards = std::array<Card, 5>;

// The cards kept: bit i is the deal's card i.
using Hold = unsigned;
inline constexpr Hold kHoldCount = 32;
inline constexpr Hold kHoldAll = kHoldCount - 1;

inline std::vector<Card> held_cards(const FiveCards& cards, Hold hold) {
  std::vector<Card> held;
  for (; hold != 0; hold &= hold - 1) held.push_back(cards[std::countr_zero(hold)]);
  return held;
}

}  // namespace explorer::video_poker
