#include "app/cli/game_options.hpp"

namespace explorer::cli {
namespace {

Result<Output> run_goal(const Arguments& arguments) {
  using namespace video_poker;
  if (arguments.has("--most-cost") == arguments.has("--royal-every"))
    return fail(Message::verbatim("Give either --most-cost or --royal-every."));
  EXPLORER_TRY(const double points, arguments.number("--most-cost", {0, 1e6}, 0));
  EXPLORER_TRY(const double every, arguments.number("--royal-every", {1, 1e12}, 0));
  EXPLORER_TRY(const ChosenStrategy chosen, read_strategy(arguments));
  const Curve& curve = chosen.analysis.curve();
  const double royal = chosen.analysis.game().royal();
  const video_poker::Step* step = every > 0 ? curve.cheapest_reaching(every, royal)
                                            : &curve.most_royals_within(points / 100, royal);
  if (step == nullptr) {
    return fail(
        "--royal-every",
        Message::verbatim("No strategy reaches one in " + quote(arguments.text("--royal-every")) +
                          ". The limit is one in " +
                          format_number(*curve.steps().back().royal_every()) + "."));
  }
  return Output{step_json(chosen.analysis, curve.round_value(*step))};
}

}  // namespace

Command video_poker_goal() {
  return {
      "video-poker goal", "The strategy that meets a goal",
      game_options() + Options{{"--most-cost", "POINTS",
                                "The most royals for at most this many points of return"},
                               {"--royal-every", "N", "The cheapest way to one royal in N hands"}},
      run_goal};
}

}  // namespace explorer::cli
