#pragma once

// The best card that we find of every length.

#include <stop_token>

#include "core/video_poker/advice/card_plan.hpp"

namespace explorer::video_poker {

inline constexpr int kMostCardLines = 50;  // For each number of wild cards.

struct CardOfLength {
  CardPlan plan;
  double loss = 0;  // Against perfect play, with the royal at the strategy value.
};

// Entry i has at most i + 1 lines in each section. They end where more lines bring nothing.
using CardLengths = std::vector<CardOfLength>;

Result<CardLengths> card_lengths(const Analysis& analysis, double strategy_royal,
                                 std::stop_token stop = {});

inline const CardOfLength& within(const CardLengths& cards, int lines) {
  return cards[std::min<std::size_t>(lines, cards.size()) - 1];
}

}  // namespace explorer::video_poker
