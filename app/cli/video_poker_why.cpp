#include "app/cli/game_options.hpp"
#include "core/video_poker/advice/reasons.hpp"
#include "core/video_poker/risk/waiting.hpp"

namespace explorer::cli {
namespace {

Result<Output> run_why(const Arguments& arguments) {
  using namespace video_poker;
  EXPLORER_TRY(const double low, arguments.number("--from", {0, kMostStrategyRoyal}, 0));
  EXPLORER_TRY(const double high,
               arguments.number("--to", {low, kMostStrategyRoyal}, kMostStrategyRoyal));
  EXPLORER_TRY(const ChosenStrategy chosen, read_strategy(arguments));
  const Game& game = chosen.analysis.game();
  Table table{"",
              {{"overtake"},
               {"royals_added", 3},
               {"cost"},
               {"threshold", 2},
               {"first_threshold", 2},
               {"last_threshold", 2},
               {"example"},
               {"hold_before"},
               {"hold_after"}}};
  for (const Overtake& overtake :
       Reasons(Switches(chosen.analysis)).between(low, high, game.royal())) {
    table.rows.push_back(
        {{"overtake", overtake.text.text()},
         {"royals_added", overtake.royal_chance_added * deal_count(game.deck)},
         {"cost", overtake.cost},
         {"threshold", overtake.threshold},
         {"first_threshold", overtake.first_threshold},
         {"last_threshold", overtake.last_threshold},
         {"example", cards_json(overtake.example)},
         {"hold_before", cards_json(held_cards(overtake.example, overtake.example_before))},
         {"hold_after", cards_json(held_cards(overtake.example, overtake.example_after))}});
  }
  Output output;
  output.add("overtakes", table);
  return output;
}

}  // namespace

Command video_poker_why() {
  return {
      "video-poker why", "Which kinds of hold overtake which along a stretch of the curve",
      game_options() + Options{{"--from", "N", "The stretch starts above this strategy value (0)"},
                               {"--to", "N", "It ends at this one (the end of the curve)"}},
      run_why};
}

}  // namespace explorer::cli
