#pragma once

#include <vector>

#include "core/video_poker/analysis.hpp"

namespace explorer::video_poker {

// Royals arrive as a Poisson process.
double chance_of_royals(int at_least, double hands, double royal_chance);

// The meter grows steadily from its start, so its value at a hit is the start plus an exponential.
double chance_meter_passes(double value, double start, double mean);

// The strategy values that a table of the curve lists unless others are asked for.
std::vector<double> usual_strategy_values();

// The number of different deals, by which players count royals.
double deal_count(const Deck& deck);

}  // namespace explorer::video_poker
