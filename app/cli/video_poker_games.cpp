#include "app/cli/game_options.hpp"
#include "core/video_poker/machine/game_titles.hpp"

namespace explorer::cli {
namespace {

Result<Output> run_games(const Arguments& /*arguments*/) {
  Table games{"", {{"id"}, {"title"}, {"family"}}};
  for (const video_poker::Family& family : video_poker::built_in_families()) {
    for (const video_poker::Game* game : family)
      games.rows.push_back({{"id", game->id},
                            {"title", game->title},
                            {"family", video_poker::family_title(family).text()}});
  }
  Output output;
  output.add("games", games);
  return output;
}

}  // namespace

Command video_poker_games() {
  return {"video-poker games", "The built-in games, by family", {}, run_games};
}

}  // namespace explorer::cli
