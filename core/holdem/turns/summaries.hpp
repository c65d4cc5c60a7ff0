#pragma once

#include "core/holdem/turn_table.hpp"
#include "core/holdem/turns/own_factors.hpp"

namespace explorer::holdem {

// The means over one flop's turns that have a factor.
struct TurnsSummary {
  AnyFactor factor;
  int cards = 0;
  Measures delta;
  std::vector<double> bet_mix;
};

// One for each of the twelve factors, and then for each of the user's.
std::vector<TurnsSummary> summarize_turns(const TurnTable& table, const FactorRules& rules,
                                          const OwnFactors& own);

// Those that have the measure, by their mean delta, the best first.
std::vector<TurnsSummary> rank_factors(std::vector<TurnsSummary> summaries, Measure measure);

}  // namespace explorer::holdem
