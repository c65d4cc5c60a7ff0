#pragma once

#include <cstdint>

#include "core/holdem/game/matchup.hpp"

namespace explorer::holdem {

// For an all-in before the river: on how many rivers each hand loses to each of the opponent's. A
// loss counts 2 and a tie 1. There is a row of the player's hands for each hand of the opponent's.
using Losses = std::vector<std::uint8_t>;

PerPlayer<Losses> count_losses(const Matchup& turn);

}  // namespace explorer::holdem
