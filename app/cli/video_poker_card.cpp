#include "app/cli/game_options.hpp"
#include "core/video_poker/advice/strategy_card.hpp"

namespace explorer::cli {
namespace {

Result<Output> run_card(const Arguments& arguments) {
  using namespace video_poker;
  EXPLORER_TRY(const ChosenStrategy chosen, read_strategy(arguments));
  EXPLORER_TRY(const StrategyCard card, strategy_card(chosen.analysis, chosen.strategy_royal));
  Table lines{"Hold the first line that fits",
              {{"wilds"}, {"line"}, {"hold"}, {"example"}, {"example_hold"}}};
  for (const CardSection& section : card.sections) {
    for (const CardLine& line : section.lines) {
      lines.rows.push_back(
          {{"wilds", section.wilds},
           {"line", &line - section.lines.data() + 1},
           {"hold", line.text().text()},
           {"example", cards_json(line.example)},
           {"example_hold", cards_json(held_cards(line.example, line.example_hold))}});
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
                 {"royal_every", json_or_null(card.play.royal_every())}}};
  output.add("lines", lines);
  output.add("exceptions", exceptions);
  return output;
}

}  // namespace

Command video_poker_card() {
  return {"video-poker card", "A strategy card, with its exact return", strategy_options(),
          run_card};
}

}  // namespace explorer::cli
