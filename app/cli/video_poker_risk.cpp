#include <cmath>

#include "app/cli/game_options.hpp"
#include "core/video_poker/risk/risk.hpp"

namespace explorer::cli {
namespace {

Result<Output> run_risk(const Arguments& arguments) {
  using namespace video_poker;
  constexpr int kBins = 40;
  Session session;
  EXPLORER_TRY(session.bankroll, arguments.integer("--bankroll", 1, Session::kMostBankroll, 0));
  EXPLORER_TRY(session.hands, arguments.integer("--hands", 1, Session::kMostHands, 0));
  EXPLORER_TRY(const ChosenStrategy strategy, read_strategy(arguments));
  const Game& game = strategy.analysis.game();
  EXPLORER_TRY(const Risk chosen,
               assess_risk(strategy.analysis.outcomes(strategy.strategy_royal), game.bet, session));
  EXPLORER_TRY(const Risk best,
               strategy.strategy_royal == game.royal()
                   ? Result<Risk>(chosen)
                   : assess_risk(strategy.analysis.outcomes(game.royal()), game.bet, session));

  Table summary{"",
                {{"strategy"},
                 {"broke"},
                 {"royal_first"},
                 {"ahead"},
                 {"percentile_5", 0},
                 {"median", 0},
                 {"percentile_95", 0}}};
  for (const Risk* risk : {&chosen, &best}) {
    summary.rows.push_back({{"strategy", risk == &best ? "best" : "chosen"},
                            {"broke", risk->broke},
                            {"royal_first", risk->royal_first},
                            {"ahead", risk->ahead},
                            {"percentile_5", json_or_null(risk->quantile(0.05))},
                            {"median", json_or_null(risk->quantile(0.5))},
                            {"percentile_95", json_or_null(risk->quantile(0.95))}});
  }
  const double width =
      game.bet * std::ceil((chosen.quantile(0.999 * (1 - chosen.off_the_chart)).value_or(0) + 1) /
                           kBins / game.bet);
  const std::vector<double> chosen_bins = chosen.histogram(width, kBins);
  const std::vector<double> best_bins = best.histogram(width, kBins);
  Table spread{"Chance of each final bankroll", {{"from", 0}, {"below", 0}, {"chosen"}, {"best"}}};
  for (int bin = 0; bin < kBins; ++bin)
    spread.rows.push_back({{"from", bin * width},
                           {"below", (bin + 1) * width},
                           {"chosen", chosen_bins[bin]},
                           {"best", best_bins[bin]}});
  Output output;
  output.add("strategies", summary);
  output.add("final_bankroll", spread);
  return output;
}

}  // namespace

Command video_poker_risk() {
  return {"video-poker risk", "The chance of going broke, of a royal first, and the final bankroll",
          strategy_options() + Options{{"--bankroll", "COINS", "What you start with", true},
                                       {"--hands", "N", "How many you mean to play", true}},
          run_risk};
}

}  // namespace explorer::cli
