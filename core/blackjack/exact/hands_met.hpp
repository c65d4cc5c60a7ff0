#pragma once

#include "core/blackjack/exact/player.hpp"

namespace explorer::blackjack {

struct MetHand {
  Hand hand;
  Allowed allowed;
  double chance = 0;  // In a round with this upcard, whether or not the dealer has blackjack.
};

// Every hand that a card leads to, but for resplits and the longer hands that are too rare to
// matter. Two cards are listed again for each split that makes them.
std::vector<MetHand> hands_met(const Round& round, const Chooser& card);

}  // namespace explorer::blackjack
