#include "app/cli/game_options.hpp"

#include "core/video_poker/advice/hold_worth.hpp"

namespace explorer::cli {
namespace {

Result<Output> run_hand(const Arguments& arguments) {
  using video_poker::held_cards;
  EXPLORER_TRY(const ChosenStrategy chosen, read_strategy(arguments));
  const video_poker::Game& game = chosen.analysis.game();
  EXPLORER_TRY(const auto cards,
               video_poker::parse_hand(join(arguments.texts("HAND"), " "), game.deck));
  const video_poker::HandAnalysis hand = chosen.analysis.analyze_hand(cards, chosen.strategy_royal);

  const std::vector<video_poker::HoldWorth> worth = real_worth(game, hand);
  Table holds{"", {{"cards"}, {"ev"}}};
  for (const video_poker::HoldResult& hold : hand.holds) {
    const video_poker::HoldWorth& real = worth[holds.rows.size()];
    Json counts;
    for (std::size_t line = 0; line < game.lines.size(); ++line)
      counts[game.lines[line].name] = hold.counts[line];
    counts["nothing"] = hold.counts.back();
    holds.rows.push_back({{"cards", cards_json(held_cards(cards, hold.hold))},
                          {"ev", hold.ev},
                          {"real_ev", real.ev},
                          {"real_cost", real.cost},
                          {"counts", counts}});
  }
  for (const auto& line : holds.rows[0]["counts"].items())
    holds.columns.push_back({"counts" + (Json::json_pointer() / line.key()).to_string()});
  holds.columns.insert(holds.columns.end(), {{"real_ev"}, {"real_cost"}});
  Table changes{"The best hold by strategy value", {{"from_strategy_royal", 2}, {"cards"}}};
  for (const auto& [from, hold] : hand.best_holds) {
    changes.rows.push_back(
        {{"from_strategy_royal", from}, {"cards", cards_json(held_cards(cards, hold))}});
  }
  return Output{{{"holds", holds.rows}, {"best_holds", changes.rows}}, {holds, changes}};
}

}  // namespace

Command video_poker_hand() {
  return {"video-poker hand", "All 32 holds of a hand, best first",
          strategy_options() +
              Options{{"HAND", "CARDS", "Five cards, such as \"Th Jh Qh Kh JK\"", true, true}},
          run_hand};
}

}  // namespace explorer::cli
