#include <cmath>

#include "app/cli/game_options.hpp"
#include "core/video_poker/risk/comparison.hpp"

namespace explorer::cli {
namespace {

Result<Output> run_risk(const Arguments& arguments) {
  using namespace video_poker;
  constexpr int kBins = 40;
  Session session;
  EXPLORER_TRY(session.bankroll, arguments.integer("--bankroll", 1, Session::kMostBankroll, 0));
  EXPLORER_TRY(session.hands, arguments.integer("--hands", 1, Session::kMostHands, 0));
  EXPLORER_TRY(const ChosenStrategy strategy, read_strategy(arguments));
  EXPLORER_TRY(const RiskComparison risks,
               compare_risks(strategy.analysis, strategy.strategy_royal, session));

  Table summary{"",
                {{"strategy"},
                 {"broke"},
                 {"royal_first"},
                 {"ahead"},
                 {"percentile_5", 0},
                 {"median", 0},
                 {"percentile_95", 0}}};
  for (const Risk* risk : {&risks.chosen, &risks.best}) {
    summary.rows.push_back({{"strategy", risk == &risks.best ? "best" : "chosen"},
                            {"broke", risk->broke},
                            {"royal_first", risk->royal_first},
                            {"ahead", risk->ahead},
                            {"percentile_5", json_or_null(risk->quantile(0.05))},
                            {"median", json_or_null(risk->quantile(0.5))},
                            {"percentile_95", json_or_null(risk->quantile(0.95))}});
  }
  const BankrollBins bins = bin_bankrolls(risks, kBins, Sessions::all);
  Table spread{"Chance of each final bankroll", {{"from", 0}, {"below", 0}, {"chosen"}, {"best"}}};
  for (int bin = 0; bin < kBins; ++bin)
    spread.rows.push_back({{"from", bin * bins.width},
                           {"below", (bin + 1) * bins.width},
                           {"chosen", bins.chosen[bin]},
                           {"best", bins.best[bin]}});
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
