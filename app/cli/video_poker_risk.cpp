#include "app/cli/money_options.hpp"
#include "core/video_poker/risk/comparison.hpp"

namespace explorer::cli {
namespace {

Result<Output> run_risk(const Arguments& arguments) {
  using namespace video_poker;
  constexpr int kBins = 40;
  Session session;
  EXPLORER_TRY(session.bankroll, arguments.integer("--bankroll", 1, Session::kMostBankroll, 0));
  EXPLORER_TRY(session.hands, arguments.integer("--hands", 1, Session::kMostHands, 0));
  EXPLORER_TRY(const video_poker::Stakes stakes, read_poker_stakes(arguments));
  EXPLORER_TRY(const Pace pace, read_pace(arguments));
  EXPLORER_TRY(const double ruin, arguments.number("--ruin", Ruin::kRiskPercent, 5));
  EXPLORER_TRY(const ChosenStrategy strategy, read_strategy(arguments));
  EXPLORER_TRY(const RiskComparison risks,
               compare_risks(strategy.analysis, strategy.strategy_royal, stakes, session));

  Table summary{"",
                {{"strategy"},
                 {"broke"},
                 {"royal_first"},
                 {"ahead"},
                 {"percentile_5", 0},
                 {"median", 0},
                 {"percentile_95", 0}}};
  const auto add = [&](const char* name, const Risk& risk) {
    summary.rows.push_back({{"strategy", name},
                            {"broke", risk.broke},
                            {"royal_first", risk.royal_first},
                            {"ahead", risk.ahead},
                            {"percentile_5", json_or_null(risk.quantile(0.05))},
                            {"median", json_or_null(risk.quantile(0.5))},
                            {"percentile_95", json_or_null(risk.quantile(0.95))}});
  };
  add("chosen", risks.chosen);
  add("best", risks.best);
  if (risks.only_chasing) add("only-chasing", *risks.only_chasing);
  if (risks.only_doubling) add("only-doubling", *risks.only_doubling);
  const BankrollBins bins = bin_bankrolls(risks, kBins, Sessions::all);
  Table spread{"Chance of each final bankroll", {{"from", 0}, {"below", 0}, {"chosen"}, {"best"}}};
  for (int bin = 0; bin < kBins; ++bin)
    spread.rows.push_back({{"from", bin * bins.width},
                           {"below", (bin + 1) * bins.width},
                           {"chosen", bins.chosen[bin]},
                           {"best", bins.best[bin]}});
  Output output{money_json(count_money(strategy.analysis, strategy.strategy_royal, stakes, pace))};
  output.json.update({{"sd_per_deal", risks.deviation},
                      {"money_sd_an_hour", deviation_an_hour(risks.deviation, pace)},
                      {"ever_broke", risks.ruin.chance(session.bankroll)},
                      {"bankroll_for_ruin", json_or_null(risks.ruin.bankroll_for(ruin / 100))}});
  output.add("strategies", summary);
  output.add("final_bankroll", spread);
  return output;
}

}  // namespace

Command video_poker_risk() {
  return {
      "video-poker risk", "The chance of going broke, of a royal first, and the final bankroll",
      strategy_options() + money_options() + double_options() +
          Options{{"--bankroll", "COINS", "What you start with", true},
                  {"--hands", "N", "How many deals you mean to play", true},
                  {"--ruin", "PERCENT", "The risk of ever going broke to find a bankroll for (5)"}},
      run_risk};
}

}  // namespace explorer::cli
