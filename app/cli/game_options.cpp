#include "app/cli/game_options.hpp"

#include <filesystem>

#include "core/common/files.hpp"
#include "core/common/json_reader.hpp"
#include "core/common/text.hpp"
#include "core/video_poker/machine/slips.hpp"
#include "core/video_poker/risk/waiting.hpp"

namespace explorer::cli {
namespace {

Result<video_poker::Game> load_game(const Arguments& arguments) {
  const std::string name = arguments.text("--game", "aoguru");
  auto game = video_poker::find_game(name);
  std::error_code ignored;
  const bool is_file = name == "-" || name.find_first_of("./") != std::string::npos ||
                       std::filesystem::exists(path_from_utf8(name), ignored);
  if (game || !is_file) return game;
  EXPLORER_TRY(
      const std::string text,
      in_field(name, arguments.read_text(name, video_poker::kMostGameFileBytes, decode_document)));
  game = video_poker::read_game(text);
  return game ? game : fail(name, Message::verbatim(game.error().text()));
}

}  // namespace

Options game_options() {
  return {{"--game", "ID|FILE", "One of `video-poker games`, or a game file (aoguru)"},
          {"--royal", "N", "What the royal pays, in coins for the whole bet"},
          {"--wheel", "N", "The bonus wheel's mean prize"},
          {"--pay", "NAME=N", "Change a line's pay; may be repeated", false, true},
          encoding_option()};
}

Options strategy_options() {
  return game_options() +
         Options{{"--strategy-royal", "N", "The royal's value when choosing holds (--royal)"}};
}

Result<video_poker::Game> read_game(const Arguments& arguments) {
  using video_poker::Game;
  EXPLORER_TRY(Game game, load_game(arguments));
  if (arguments.has("--wheel")) {
    EXPLORER_TRY(const double mean, arguments.number("--wheel", {0, Game::kMostPay}, 0));
    EXPLORER_TRY(game, with_wheel_mean(game, mean));
  }
  for (const std::string& typed : arguments.texts("--pay")) {
    const std::size_t equals = typed.rfind('=');
    if (equals == std::string::npos)
      return fail("--pay", Message::verbatim(quote(typed) + " is not NAME=N."));
    const std::string name = typed.substr(0, equals);
    EXPLORER_TRY(const double coins,
                 in_field("--pay " + name,
                          parse_number(typed.substr(equals + 1),
                                       {0, name == game.lines.front().name ? Game::kMostRoyal
                                                                           : Game::kMostPay})));
    EXPLORER_TRY(game, with_pay(game, name, coins));
  }
  if (!arguments.has("--royal")) return game;
  EXPLORER_TRY(const double royal, arguments.number("--royal", {0, Game::kMostRoyal}, 0));
  return with_pay(game, game.lines.front().name, royal);
}

Result<ChosenStrategy> read_strategy(const Arguments& arguments) {
  EXPLORER_TRY(const video_poker::Game game, read_game(arguments));
  EXPLORER_TRY(
      const double strategy_royal,
      arguments.number("--strategy-royal", {0, video_poker::kMostStrategyRoyal}, game.royal()));
  EXPLORER_TRY(video_poker::Analysis analysis, analyze(game));
  for (const Message& slip : likely_slips(analysis)) arguments.warn(game.id, slip);
  return ChosenStrategy{std::move(analysis), strategy_royal};
}

Json cards_json(std::span<const Card> cards) {
  Json json = Json::array();
  for (const Card card : cards) json.push_back(to_string(card));
  return json;
}

Json step_json(const video_poker::Analysis& analysis, double strategy_royal) {
  const video_poker::Step& step = analysis.curve().at(strategy_royal);
  return {
      {"strategy_royal", strategy_royal},
      {"royal_every", json_or_null(step.royal_every())},
      {"return", analysis.curve().expected_return(step, analysis.game().royal())},
      {"cost", analysis.curve().cost(step, analysis.game().royal())},
      {"royals_per_all_deals", step.royal_chance * deal_count(analysis.game().deck)},
      {"more_royals", json_or_null(more_royals(analysis.curve(), step, analysis.game().royal()))}};
}

}  // namespace explorer::cli
