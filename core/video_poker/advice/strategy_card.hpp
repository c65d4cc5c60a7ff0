#pragma once

// A strategy that a person can follow: take the first line that the hand fits, and within a line
// the first detail. Where several holds fit one detail the figures assume the worst of them, so the
// card returns at least what it says.

#include <stop_token>
#include <vector>

#include "core/video_poker/analysis.hpp"

namespace explorer::video_poker {

struct CardLine {
  Message name;
  std::vector<Message> details;  // Empty if any hold of that name will do.
  FiveCards example;
  Hold example_hold = 0;

  Message text() const;
};

struct CardSection {
  int wilds = 0;  // In the dealt hand.
  std::vector<CardLine> lines;
};

// The deals in which the card plays one kind of hold and perfect play another.
struct CardException {
  Message card_play;
  Message best_play;
  double loss = 0;  // In return, with the royal at the strategy value.
  FiveCards example;
  Hold card_hold = 0;
  Hold best_hold = 0;
};

struct StrategyCard {
  static constexpr int kMostLines = 50;  // In a section.

  std::vector<CardSection> sections;
  Step play;        // The card's own royal chance and other return.
  double loss = 0;  // Against perfect play, with the royal at the strategy value.
  std::vector<CardException> exceptions;  // The costliest, in order.
};

Result<StrategyCard> strategy_card(const Analysis& analysis, double strategy_royal,
                                   std::stop_token stop = {});

}  // namespace explorer::video_poker
