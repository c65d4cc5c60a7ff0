#include "app/cli/money_options.hpp"

#include "core/video_poker/exact/shares.hpp"

namespace explorer::cli {
namespace {

Result<Output> run_analyze(const Arguments& arguments) {
  EXPLORER_TRY(const video_poker::Stakes stakes, read_poker_stakes(arguments));
  EXPLORER_TRY(const video_poker::Pace pace, read_pace(arguments));
  EXPLORER_TRY(const ChosenStrategy chosen, read_strategy(arguments));
  const video_poker::OutcomeTable table = chosen.analysis.outcomes(chosen.strategy_royal);
  Json outcomes = Json::array();
  for (const video_poker::Outcome& outcome : table.outcomes) {
    const video_poker::OutcomeShares shares = shares_of(outcome, table);
    outcomes.push_back({{"name", outcome.name},
                        {"pay", outcome.pay},
                        {"count", outcome.count},
                        {"probability", outcome.probability},
                        {"one_in", json_or_null(shares.one_in)},
                        {"return", outcome.return_part},
                        {"return_share", shares.of_return},
                        {"variance_share", shares.of_variance}});
  }
  Output output{{{"return", table.expected_return},
                 {"variance", table.variance},
                 {"royal_every", outcomes[0]["one_in"]},
                 {"total_count", table.total},
                 {"hit_chance", hit_chance(table)},
                 {"deal_variance", table.deal_variance},
                 {"sd_per_hand", deviation_a_hand(table, stakes.play)}},
                {{"",
                  {{"name"},
                   {"pay", 1},
                   {"count"},
                   {"probability", 8},
                   {"one_in", 2},
                   {"return"},
                   {"return_share", 4},
                   {"variance_share", 4}},
                  outcomes}}};
  output.json.update(money_json(count_money(chosen.analysis, chosen.strategy_royal, stakes, pace)));
  output.json["outcomes"] = outcomes;
  return output;
}

}  // namespace

Command video_poker_analyze() {
  return {"video-poker analyze", "The return, the variance and how often each line pays",
          strategy_options() + money_options(), run_analyze};
}

}  // namespace explorer::cli
