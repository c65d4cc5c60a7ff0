#include "app/cli/game_options.hpp"

#include "core/video_poker/machine/game_titles.hpp"

namespace explorer::cli {
namespace {

Result<Output> run_game(const Arguments& arguments) {
  EXPLORER_TRY(const video_poker::Game game, read_game(arguments));
  Output output{Json::parse(write_game(named_apart(game)))};
  output.tables.push_back({"",
                           {{"name"},
                            {"hand"},
                            {"ranks"},
                            {"kickers"},
                            {"wilds"},
                            {"pay", 1},
                            {"wheel_times", 1},
                            {"jokers"}},
                           output.json["lines"]});
  return output;
}

}  // namespace

Command video_poker_game() {
  return {"video-poker game", "A game's pay table; with --json, a file for --game", game_options(),
          run_game};
}

}  // namespace explorer::cli
