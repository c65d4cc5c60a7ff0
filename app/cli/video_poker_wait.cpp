#include "app/cli/money_options.hpp"
#include "core/video_poker/risk/round.hpp"
#include "core/video_poker/risk/waiting.hpp"

namespace explorer::cli {
namespace {

Result<Output> run_wait(const Arguments& arguments) {
  using namespace video_poker;
  EXPLORER_TRY(const double hours, arguments.number("--hours", {0, 1e6}, 0));
  EXPLORER_TRY(const video_poker::Stakes stakes, read_poker_stakes(arguments));
  EXPLORER_TRY(const Pace pace, read_pace(arguments));
  EXPLORER_TRY(const ChosenStrategy chosen, read_strategy(arguments));
  const RoyalCounts counts(royals_a_round(chosen.analysis, chosen.strategy_royal, stakes.play),
                           hours * pace.deals_an_hour);
  Table table{"", {{"royals"}, {"exactly"}, {"at_least"}}};
  for (int royals = 0; royals <= counts.most(); ++royals)
    table.rows.push_back({{"royals", royals},
                          {"exactly", counts.exactly(royals)},
                          {"at_least", counts.at_least(royals)}});
  Output output;
  output.add("chances", table);
  return output;
}

}  // namespace

Command video_poker_wait() {
  return {
      "video-poker wait", "The chance of each number of royals in some hours",
      strategy_options() + pace_options() + Options{{"--hours", "N", "How long you play", true}},
      run_wait};
}

}  // namespace explorer::cli
