#pragma once

#include "core/video_poker/advice/strategy_card.hpp"

namespace explorer::video_poker {

// What a strategy card says of one hand.
struct CardAdvice {
  int wilds = 0;            // Its section.
  std::size_t line = 0;     // The first that fits, from 0.
  std::vector<Hold> holds;  // All that it describes.
};

// The card must be one that was played on this game.
CardAdvice card_advice(const HoldKinds& kinds, const StrategyCard& card, const FiveCards& cards);

}  // namespace explorer::video_poker
