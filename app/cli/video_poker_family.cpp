#include "app/cli/game_options.hpp"
#include "core/video_poker/machine/game_titles.hpp"

namespace explorer::cli {
namespace {

Result<Output> run_family(const Arguments& arguments) {
  using namespace video_poker;
  EXPLORER_TRY(const ChosenStrategy chosen, read_strategy(arguments));
  const Game& game = chosen.analysis.game();
  const double own = chosen.analysis.curve().best_return(game.royal());
  EXPLORER_TRY(const std::vector<Relative> relatives, value_relatives(game));
  Table table{
      "The built-in games with the same deck and lines",
      {{"id"}, {"variant"}, {"royal", 0}, {"return"}, {"difference"}, {"break_even_royal", 0}}};
  for (const Relative& other : relatives) {
    table.rows.push_back({{"id", other.game.id},
                          {"title", other.game.title},
                          {"variant", variant_of(other.game)},
                          {"royal", other.game.royal()},
                          {"return", other.best_return},
                          {"difference", other.best_return - own},
                          {"break_even_royal", other.break_even_royal}});
  }
  const Standing standing = standing_among(relatives, chosen.analysis);
  Output output{{{"title", game_title(game).text()},
                 {"variant", variant_of(game)},
                 {"return", own},
                 {"place", standing.place},
                 {"places", standing.of}}};
  output.add("relatives", table);
  return output;
}

}  // namespace

Command video_poker_family() {
  return {"video-poker family", "A pay table's name, and how it compares with its family",
          game_options(), run_family};
}

}  // namespace explorer::cli
