#pragma once

#include <vector>

#include "core/blackjack/exact/grid.hpp"

namespace explorer::blackjack {

// How the overall edge adds up: each first deal's chance times its EV with best play, before any
// peek. A pair that may be split counts in its own row, and not in its total's.
struct EdgePart {
  Row row;
  double chance = 0;       // Of being dealt the row's hands.
  PerValue<double> parts;  // By upcard.
  double total = 0;
};

struct EdgeTable {
  std::vector<EdgePart> rows;  // Those that can be dealt, in the grid's order.
  PerValue<double> upcard_chances;
  PerValue<double> upcard_totals;  // They add up to the overall EV.
};

EdgeTable edge_table(const Analysis& analysis);

}  // namespace explorer::blackjack
