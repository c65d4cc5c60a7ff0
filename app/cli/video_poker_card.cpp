#include "app/cli/game_options.hpp"
#include "core/video_poker/advice/card_lengths.hpp"
#include "core/video_poker/advice/strategy_card.hpp"

namespace explorer::cli {
namespace {

// "3,1,2", or "1:3,1,2" for the hands with one wild card.
Result<video_poker::CardPlan> keep_lines(video_poker::CardPlan plan, const std::string& typed) {
  using video_poker::kMostCardLines;
  const std::size_t colon = typed.find(':');
  EXPLORER_TRY(const int wilds,
               parse_integer(colon == std::string::npos ? "0" : typed.substr(0, colon), 0, 5));
  EXPLORER_TRY(const auto numbers,
               parse_numbers(typed.substr(colon + 1), {1, kMostCardLines, true}));
  return with_lines(std::move(plan), wilds, std::vector<int>(numbers.begin(), numbers.end()));
}

Table swaps_table(const video_poker::CardClimb& climb) {
  Table swaps{"As the royal's value climbs, a line moves to just above another",
              {{"from_strategy_royal", 0}, {"wilds"}, {"line"}, {"above"}}};
  for (const video_poker::CardSwap& swap : climb.swaps)
    swaps.rows.push_back({{"from_strategy_royal", swap.from},
                          {"wilds", swap.wilds},
                          {"line", swap.line},
                          {"above", swap.above}});
  return swaps;
}

Result<Output> run_card(const Arguments& arguments) {
  using namespace video_poker;
  EXPLORER_TRY(const int length, arguments.integer("--lines", 1, kMostCardLines, kMostCardLines));
  EXPLORER_TRY(const ChosenStrategy chosen, read_strategy(arguments));
  EXPLORER_TRY(const CardLengths cards, card_lengths(chosen.analysis, chosen.strategy_royal));
  CardPlan plan = within(cards, length).plan;
  for (const std::string& typed : arguments.texts("--keep")) {
    EXPLORER_TRY(plan, in_field("--keep", keep_lines(plan, typed)));
  }
  EXPLORER_TRY(const StrategyCard card, play_card(chosen.analysis, chosen.strategy_royal, plan));
  Table lengths{"What the card loses at each length", {{"lines"}, {"loss"}}};
  for (const CardOfLength& each : cards)
    lengths.rows.push_back({{"lines", lengths.rows.size() + 1}, {"loss", each.loss}});
  Table lines{"Hold the first line that fits",
              {{"wilds"}, {"line"}, {"hold"}, {"example"}, {"example_hold"}}};
  for (const CardSection& section : card.sections) {
    for (const CardLine& line : section.lines) {
      lines.rows.push_back(
          {{"wilds", section.wilds},
           {"line", &line - section.lines.data() + 1},
           {"hold", line.text().text()},
           {"example", line.example ? cards_json(*line.example) : Json()},
           {"example_hold",
            line.example ? cards_json(held_cards(*line.example, line.example_hold)) : Json()}});
    }
  }
  Table exceptions{"Costliest exceptions",
                   {{"example"}, {"card_hold"}, {"best_hold"}, {"loss", 8}}};
  for (const CardException& exception : card.exceptions) {
    exceptions.rows.push_back(
        {{"example", cards_json(exception.example)},
         {"card_play", exception.card_play.text()},
         {"card_hold", cards_json(held_cards(exception.example, exception.card_hold))},
         {"best_play", exception.best_play.text()},
         {"best_hold", cards_json(held_cards(exception.example, exception.best_hold))},
         {"loss", exception.loss}});
  }
  Output output{{{"return", chosen.analysis.curve().expected_return(
                                card.play, chosen.analysis.game().royal())},
                 {"perfect_return", step_json(chosen.analysis, chosen.strategy_royal)["return"]},
                 {"loss", card.loss},
                 {"royal_every", json_or_null(card.play.royal_every())},
                 {"swaps_up_to", card.climb.top},
                 {"loss_there_with_swaps", card.climb.loss_with},
                 {"loss_there_without_swaps", card.climb.loss_without}}};
  output.add("lines", lines);
  output.add("exceptions", exceptions);
  output.add("swaps", swaps_table(card.climb));
  output.add("lengths", lengths);
  return output;
}

}  // namespace

Command video_poker_card() {
  return {"video-poker card", "A strategy card, with its exact return",
          strategy_options() +
              Options{{"--lines", "N", "At most this many for each number of wild cards (50)"},
                      {"--keep", "[WILDS:]N,N,...",
                       "Your own card: only these of its lines, in this order; may be repeated",
                       false, true}},
          run_card};
}

}  // namespace explorer::cli
