#include "app/cli/money_options.hpp"
#include "core/video_poker/risk/tournament.hpp"

namespace explorer::cli {
namespace {

Result<Output> run_tournament(const Arguments& arguments) {
  using namespace video_poker;
  Tournament tournament;
  EXPLORER_TRY(tournament.target, arguments.integer("--target", 1, Session::kMostBankroll, 0));
  EXPLORER_TRY(tournament.hands, arguments.integer("--hands", 1, Session::kMostHands, 0));
  if (arguments.has("--bankroll")) {
    EXPLORER_TRY(tournament.bankroll,
                 arguments.integer("--bankroll", 1, Session::kMostBankroll, 0));
  }
  EXPLORER_TRY(const video_poker::Stakes stakes, read_poker_stakes(arguments));
  EXPLORER_TRY(const ChosenStrategy chosen, read_strategy(arguments));
  EXPLORER_TRY(const TargetChances found,
               search_tournament(chosen.analysis, chosen.strategy_royal, stakes, tournament));
  Table table{"", {{"strategy_royal", 0}, {"chance"}}};
  for (const auto& [value, chance] : found.tries)
    table.rows.push_back({{"strategy_royal", value}, {"chance", chance}});
  Output output{{{"chance", found.chosen.chance},
                 {"best_chance", found.best.chance},
                 {"best_strategy_royal", found.best.strategy_royal}}};
  output.add("tries", table);
  return output;
}

}  // namespace

Command video_poker_tournament() {
  return {"video-poker tournament",
          "The chance of reaching a target, and the strategy value for it",
          strategy_options() + double_options() +
              Options{{"--target", "COINS",
                       "The bankroll to reach, or with none the sum of the wins", true},
                      {"--hands", "N", "Within how many", true},
                      {"--bankroll", "COINS", "What you start with; without it, bets are free"}},
          run_tournament};
}

}  // namespace explorer::cli
