#include "core/video_poker/advice/card_plan.hpp"
#include "core/video_poker/game.hpp"
#include "tests/fuzz/fuzz.hpp"

void fuzz(std::string_view input) {
  using namespace explorer::video_poker;
  if (const auto game = read_game(input)) require(read_game(write_game(*game)) == game.value());
  static const Game jacks = find_game("jacks-9-6").value();
  if (const auto plan = read_plan(input, jacks))
    require(read_plan(write_plan(*plan, jacks), jacks) == plan.value());
}
