#include "app/cli/game_options.hpp"
#include "core/video_poker/advice/changes.hpp"
#include "core/video_poker/advice/reasons.hpp"
#include "core/video_poker/risk/waiting.hpp"

namespace explorer::cli {
namespace {

// Since the next lower of the values, or since 0.
void add_reasons(const video_poker::Reasons& reasons, const std::vector<double>& values,
                 Json& points) {
  std::vector<double> rising = values;
  std::ranges::sort(rising);
  for (std::size_t point = 0; point < values.size(); ++point) {
    const auto own = std::ranges::lower_bound(rising, values[point]);
    const auto overtakes = reasons.between(own == rising.begin() ? 0 : own[-1], *own, 0);
    points[point]["reason"] = overtakes.empty() ? Json() : Json(overtakes.front().text.text());
  }
}

void add_changes(const video_poker::Changes& changes, const std::vector<double>& values,
                 Json& points) {
  for (std::size_t point = 1; point < values.size(); ++point) {
    Json& list = points[point]["changes"] = Json::array();
    for (const video_poker::Change& change : changes.between(values[point - 1], values[point]))
      list.push_back(change.shorthand.text());
  }
}

// One text for each point, since a change may have commas in it.
Json with_changes_joined(Json points) {
  for (Json& point : points)
    point["changes"] = join(point.value("changes", std::vector<std::string>()), "; ");
  return points;
}

Result<Output> run_curve(const Arguments& arguments) {
  EXPLORER_TRY(std::vector<double> values,
               in_field("--at", parse_numbers(arguments.text("--at"),
                                              {0, video_poker::kMostStrategyRoyal})));
  EXPLORER_TRY(const ChosenStrategy chosen, read_strategy(arguments));
  const video_poker::Analysis& analysis = chosen.analysis;
  if (values.empty()) values = video_poker::usual_strategy_values();
  if (arguments.has("--all")) {
    values.clear();
    for (const video_poker::Step& step : analysis.curve().steps()) values.push_back(step.from);
  }
  Json points = Json::array();
  for (const double value : values) points.push_back(step_json(analysis, value));
  const video_poker::Switches switches(analysis);
  add_changes(video_poker::Changes(switches), values, points);
  if (arguments.has("--reasons")) add_reasons(video_poker::Reasons(switches), values, points);
  Output output{{{"points", points}, {"break_even_royal", analysis.curve().break_even_royal()}},
                {{"",
                  {{"strategy_royal", 2},
                   {"royals_per_all_deals", 2},
                   {"royal_every", 2},
                   {"return"},
                   {"cost"}},
                  with_changes_joined(points)}}};
  auto& columns = output.tables.front().columns;
  if (arguments.has("--reasons")) columns.push_back({"reason"});
  columns.insert(columns.end(), {{"more_royals", 4}, {"changes"}});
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
