#pragma once

// Exact splits, with resplits.
//
// Under a fixed strategy the order of the cards does not matter, so the second card of every split
// hand can be dealt first, and one hand's value depends only on which of the other hands' second
// cards were pair cards. "Not a pair card" is "any card" minus "a pair card", so the whole split is
// a weighted sum of one-hand values with one to five more pair cards out of the shoe.

#include "core/blackjack/exact/player.hpp"

namespace explorer::blackjack {

// Values in the sense of round.hpp, of splitting a pair that the shoe can deal.

// By the rules' split strategy. `unsplit` is what the hands are worth with best play.
double best_split_value(const Round& round, Value pair, const HandTable& unsplit);

struct SplitValues {
  double once = 0;
  double resplit = 0;  // Whenever the rules allow.
};

// The chooser plays the hands, and is never asked whether to split.
SplitValues split_values(const Round& round, Value pair, const Chooser& chooser);

}  // namespace explorer::blackjack
