#pragma once

// One hand of a split. Its strategy is walked once, and then valued for every number of extra pair
// cards gone, which change only the chance of a pair card, the shoe's size and the dealer's totals.

#include "core/blackjack/exact/player.hpp"

namespace explorer::blackjack {

// A figure in two parts: where a hand's second card is another value, and where it is the pair's.
struct BySecondCard {
  double unpaired = 0;
  double paired = 0;

  void add(const BySecondCard& other, double times) {
    unpaired += times * other.unpaired;
    paired += times * other.paired;
  }
};

using SplitHandValues = PerExtraPairCard<BySecondCard>;

SplitHandValues split_hand_values(const Round& round, Value pair, const Chooser& chooser);
// Each hand takes the action that is worth most in `best`.
SplitHandValues split_hand_values(const Round& round, Value pair, const HandTable& best);

}  // namespace explorer::blackjack
