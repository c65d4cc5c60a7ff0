#pragma once

#include "core/blackjack/counting/count_table.hpp"
#include "core/blackjack/practice/hand_drill.hpp"

namespace explorer::blackjack {

// Hands with a count, valued by the mean shoes from which the indices are found. The game deals
// each count as often as it comes up, and a loss is a share of the money that the ramp bets.
Result<practice::DrillPointer> counted_drill(const CountTable& counts, HandDrillOptions options,
                                             const Ramp& ramp, std::stop_token stop = {});

// In units a round, with the rounds that are sat out.
double mean_bet(const CountedTable& table, const Ramp& ramp);

// The whole cards nearest to a counted question's mean shoe, with its own cards still in.
Shoe shoe_at_count(const CountedTable& table, const AskedHand& asked);

std::string counted_key(const CountedTable& table);

}  // namespace explorer::blackjack
