#pragma once

#include "app/cli/commands.hpp"
#include "core/video_poker/analysis.hpp"

namespace explorer::cli {

Options game_options();
Options strategy_options();  // Those, and --strategy-royal.

Result<video_poker::Game> read_game(const Arguments& arguments);

struct ChosenStrategy {
  video_poker::Analysis analysis;
  double strategy_royal = 0;
};
Result<ChosenStrategy> read_strategy(const Arguments& arguments);

Json cards_json(std::span<const Card> cards);

// A point of the curve.
Json step_json(const video_poker::Analysis& analysis, double strategy_royal);

}  // namespace explorer::cli
