#pragma once

// Exact splits, with resplits.
//
// Under a fixed strategy the order of the cards does not matter, so the second card of every split
// hand can be dealt first, and one hand's value depends only on which of the other hands' second
// cards were pair cards. "Not a pair card" is "any card" minus "a pair card", so the whole split is
// a weighted sum of one-hand values with one to five more pair cards out of the shoe.

#include "core/blackjack/exact/player.hpp"

namespace explorer::blackjack {

// The value, in the sense of round.hpp, of splitting a pair that the shoe can deal.
double split_value(const Round& round, Value pair, const UnsplitHands& unsplit);

}  // namespace explorer::blackjack
