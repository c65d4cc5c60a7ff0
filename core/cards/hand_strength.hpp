#pragma once

#include <cstdint>

#include "core/cards/card_set.hpp"

namespace explorer {

enum class HandCategory : std::uint8_t {
  high_card,
  pair,
  two_pair,
  trips,
  straight,
  flush,
  full_house,
  quads,
  straight_flush
};

// Higher beats lower: the category, then the ranks that make it, then the kickers.
using Strength = std::uint32_t;

// Of the best five among five to seven cards.
Strength hand_strength(CardSet cards);

constexpr HandCategory category_of(Strength strength) {
  return static_cast<HandCategory>(strength >> (2 * kRankCount));
}

}  // namespace explorer
