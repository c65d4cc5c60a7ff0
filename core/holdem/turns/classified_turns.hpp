#pragma once

#include <bitset>

#include "core/common/enum_array.hpp"
#include "core/holdem/factors.hpp"

namespace explorer::holdem {

using TurnSet = std::bitset<kDeckSize>;  // By each card's index.

// One flop's 49 turns, sorted into the twelve factors.
struct ClassifiedTurns {
  ClassifiedTurns(const Flop& dealt, const FactorRules& rules);

  Flop flop;
  bool wheel;
  TurnSet all;
  EnumArray<Factor, TurnSet, kFactorCount> by_factor;
};

}  // namespace explorer::holdem
