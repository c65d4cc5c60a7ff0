#pragma once

// How a card's lines change places as the royal's value climbs. A card's return is a straight line
// in that value, so each move of one line above others starts to pay at one value.

#include <vector>

namespace explorer::video_poker {

class CardDeals;

struct CardSwap {
  double from = 0;
  int wilds = 0;
  int line = 0;     // It goes just above `above`, wherever that is by then. Both count from 1...
  int above = 0;    // ...as the card is printed.
  double gain = 0;  // In return, at the highest value asked for.
};

// In order, for values from `low`, which the deals have the royal at, up to `high`. The lines are
// kinds by number, and end with the last resort. Moves that bring next to nothing are left out.
std::vector<CardSwap> find_swaps(const CardDeals& deals, const std::vector<std::vector<int>>& lines,
                                 double low, double high);

}  // namespace explorer::video_poker
