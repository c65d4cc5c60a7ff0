#include "app/cli/game_options.hpp"
#include "core/video_poker/advice/main_reasons.hpp"
#include "core/video_poker/risk/waiting.hpp"

namespace explorer::cli {
namespace {

void add_reasons(const video_poker::Analysis& analysis, const std::vector<double>& values,
                 Json& points) {
  std::vector<double> rising = values;
  std::ranges::sort(rising);
  const auto reasons = main_reasons(video_poker::Reasons(analysis), rising);
  for (std::size_t point = 0; point < values.size(); ++point) {
    const auto reason = reasons.find(values[point]);
    points[point]["reason"] = reason == reasons.end() ? Json() : Json(reason->second.text.text());
  }
}

Result<Output> run_curve(const Arguments& arguments) {
  EXPLORER_TRY(const video_poker::Game game, read_game(arguments));
  EXPLORER_TRY(std::vector<double> values,
               in_field("--at", parse_numbers(arguments.text("--at"),
                                              {0, video_poker::kMostStrategyRoyal})));
  EXPLORER_TRY(const video_poker::Analysis analysis, analyze(game));
  if (values.empty()) values = video_poker::usual_strategy_values();
  if (arguments.has("--all")) {
    values.clear();
    for (const video_poker::Step& step : analysis.curve().steps()) values.push_back(step.from);
  }
  Json points = Json::array();
  for (const double value : values) points.push_back(step_json(analysis, value));
  if (arguments.has("--reasons")) add_reasons(analysis, values, points);
  Output output{{{"points", points}, {"break_even_royal", analysis.curve().break_even_royal()}},
                {{"",
                  {{"strategy_royal", 2},
                   {"royals_per_all_deals", 2},
                   {"royal_every", 2},
                   {"return"},
                   {"cost"}},
                  points}}};
  if (arguments.has("--reasons")) output.tables.front().columns.push_back({"reason"});
  return output;
}

}  // namespace

Command video_poker_curve() {
  return {"video-poker curve", "Royal frequency against return, by strategy value",
          game_options() +
              Options{{"--at", "N,N,...", "The strategy values to list"},
                      {"--all", "", "List every step of the curve"},
                      {"--reasons", "",
                       "Name the change of hold that adds the most royals up to each value"}},
          run_curve};
}

}  // namespace explorer::cli
