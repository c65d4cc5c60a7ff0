#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "core/video_poker/game.hpp"

namespace explorer::video_poker {

// All that pay lines can see of some cards.
struct Shape {
  std::array<int, kRankCount> counts{};  // Of the cards that are not wild.
  RankMask ranks = 0;
  int wilds = 0;
  int naturals = 0;
  bool suited = true;

  Shape(const Deck& deck, std::span<const Card> cards);
  bool has_pairs() const { return std::popcount(ranks) < naturals; }
};

// Whether five cards can make the line, the wild ones standing for anything.
bool matches(const Condition& condition, const Shape& hand);

// Bit i is set if the hand matches line i. A natural royal matches its own line alone.
using LineSet = std::uint32_t;
LineSet matching_lines(const Game& game, const Shape& hand);

}  // namespace explorer::video_poker
