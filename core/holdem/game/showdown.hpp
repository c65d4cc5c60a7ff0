#pragma once

#include "core/holdem/game/matchup.hpp"

namespace explorer::holdem {

// Each of a player's hands' equity against these weights of the opponent's, over every runout.
// It is 0 for a hand that meets no weight.
std::vector<double> hand_equities(const Matchup& matchup, Player player,
                                  std::span<const double> opponent);

}  // namespace explorer::holdem
