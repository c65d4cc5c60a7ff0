#pragma once

#include <vector>

#include "core/blackjack/exact/hand_graph.hpp"
#include "core/blackjack/exact/round.hpp"

namespace explorer::blackjack {

// Values in the sense of round.hpp, with best play afterwards.
struct HandValues {
  StandChances chances;
  double stand = 0;
  double hit = 0;
  double double_down = 0;  // For two cards only.

  double best_undoubled() const { return std::max(stand, hit); }
};

// By HandId. Hands that the shoe cannot deal stay at zero.
using HandTable = std::vector<HandValues>;

// Values each of `hands`, which are in rising order, hold two cards or more, and include every
// hand that they can draw to. `dealer` has one entry for each.
HandTable value_hands(const Round& round, std::span<const HandId> hands,
                      std::span<const DealerTotals> dealer);

// Every hand that the shoe can deal, with the dealer's totals that it faces.
struct UnsplitHands {
  std::vector<DealerTotals> dealer;  // By HandId.
  HandTable values;
};

UnsplitHands value_unsplit_hands(const Round& round);

}  // namespace explorer::blackjack
