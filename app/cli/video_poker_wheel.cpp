#include "app/cli/money_options.hpp"
#include "core/video_poker/machine/wheel.hpp"
#include "core/video_poker/risk/meter.hpp"

namespace explorer::cli {
namespace {

Result<Output> run_wheel(const Arguments& arguments) {
  using namespace video_poker;
  EXPLORER_TRY(const video_poker::Stakes stakes, read_poker_stakes(arguments));
  EXPLORER_TRY(const ChosenStrategy chosen, read_strategy(arguments));
  const double chase =
      arguments.has("--strategy-royal") ? chosen.strategy_royal : usual_chase(chosen.analysis);
  EXPLORER_TRY(const WheelSweep sweep, sweep_wheel(chosen.analysis, chase, stakes.cash_back));
  Table table{"",
              {{"wheel_mean", 1},
               {"best_return"},
               {"chase_return"},
               {"cost"},
               {"chase_royal_chance", 9},
               {"cost_of_same_rate"}}};
  for (const WheelPoint& point : sweep.points) {
    table.rows.push_back({{"wheel_mean", point.mean},
                          {"best_return", point.best_return},
                          {"chase_return", point.chase_return},
                          {"cost", point.cost()},
                          {"chase_royal_chance", point.chase_royal_chance},
                          {"cost_of_same_rate", point.cost_of_same_rate}});
  }
  Output output{
      {{"break_even_wheel_mean", json_or_null(sweep.break_even_mean)}, {"strategy_royal", chase}}};
  output.add("points", table);
  return output;
}

}  // namespace

Command video_poker_wheel() {
  return {"video-poker wheel", "The return and the cost of chasing the royal, by the wheel's mean",
          game_options() +
              Options{{"--strategy-royal", "N", "The chase (one that costs half a point)"},
                      {"--cash-back", "PERCENT", "Of the coins bet, for the break-even mean (0)"}},
          run_wheel};
}

}  // namespace explorer::cli
