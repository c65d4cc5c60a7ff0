#pragma once

// A strategy that a person can follow: take the first line that the hand fits, and within a line
// the first detail. Where several holds fit one detail the figures assume the worst of them, so the
// card returns at least what it says.

#include <stop_token>
#include <vector>

#include "core/video_poker/advice/card_plan.hpp"
#include "core/video_poker/advice/card_swaps.hpp"

namespace explorer::video_poker {

struct CardLine {
  Message name;
  std::vector<Message> details;      // Empty if any hold of that name will do.
  std::optional<FiveCards> example;  // None if earlier lines take every hand that fits it.
  Hold example_hold = 0;
  bool lists_gaps =
      false;  // Whose details have words of their own, which commas would run together.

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

// How one card serves while the strategy value climbs to `top`.
struct CardClimb {
  double top = 0;
  std::vector<CardSwap> swaps;  // By value.
  double loss_with = 0;         // At the top, with the swaps made...
  double loss_without = 0;      // ...and without.
};

struct StrategyCard {
  CardPlan plan;
  std::vector<CardSection> sections;  // The plan's lines, and the last resort where it is needed.
  Step play;                          // The card's own royal chance and other return.
  double loss = 0;                    // Against perfect play, with the royal at the strategy value.
  std::vector<CardException> exceptions;  // The costliest, in order.
  CardClimb climb;
};

// Plays every deal by the plan.
Result<StrategyCard> play_card(const Analysis& analysis, double strategy_royal,
                               const CardPlan& plan, std::stop_token stop = {});

}  // namespace explorer::video_poker
