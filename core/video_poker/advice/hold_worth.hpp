#pragma once

#include <vector>

#include "core/video_poker/analysis.hpp"

namespace explorer::video_poker {

// What a hold is really worth, with the royal at what the machine pays. In coins.
struct HoldWorth {
  double ev = 0;
  double cost = 0;  // Against the hold that is really worth most.
};

// One for each of the hand's holds, whose own EVs pretend that the royal pays the strategy value.
std::vector<HoldWorth> real_worth(const Game& game, const HandAnalysis& hand);

}  // namespace explorer::video_poker
