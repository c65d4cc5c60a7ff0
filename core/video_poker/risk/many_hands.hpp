#pragma once

#include "core/video_poker/risk/round.hpp"

namespace explorer::video_poker {

// The deals whose holds end on each pay line equally often.
struct Draw {
  double chance = 0;          // Of such a deal.
  std::vector<double> lines;  // One hand's chance of each line, and last of nothing.
};

std::vector<Draw> distinct_draws(const Analysis& analysis, double strategy_royal);

// Entry k is the chance of the deal, times the ways for k of the hands to be royals, times the
// chance that those are. It ends where more royals are out of the question.
std::vector<double> royal_ways(const Draw& draw, int hands);

// What the hands of a deal pay together.
Result<std::vector<Round::Pay>> total_pays(const Game& game, const std::vector<Draw>& draws,
                                           int hands, std::stop_token stop);

}  // namespace explorer::video_poker
