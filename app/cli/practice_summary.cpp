#include "app/cli/practice_options.hpp"
#include "core/practice/summary.hpp"

namespace explorer::cli {
namespace {

using SubjectAnswers = std::pair<const practice::Subject*, std::vector<practice::Answer>>;

// In the order in which they were first practised.
std::vector<SubjectAnswers> by_subject(const std::vector<practice::Entry>& entries) {
  std::vector<SubjectAnswers> groups;
  std::map<const practice::Subject*, std::size_t> places;
  for (const auto& [subject, answer] : entries) {
    const auto [place, is_new] = places.try_emplace(subject.get(), groups.size());
    if (is_new) groups.push_back({subject.get(), {}});
    groups[place->second].second.push_back(answer);
  }
  return groups;
}

Json summary_json(const practice::Subject& subject, const practice::Summary& summary,
                  std::optional<double> money_an_hour) {
  Json json{{"drill", subject.drill},     {"subject", subject.title}, {"unit", subject.unit},
            {"answers", summary.answers}, {"right", summary.right},   {"fresh", summary.fresh},
            {"leaks", Json::array()}};
  if (const auto& loss = summary.loss) {
    json.update({{"loss", loss->value},
                 {"loss_bounds", {loss->low, loss->high}},
                 {"loss_share", loss->value / subject.base}});
    if (money_an_hour) json["loss_an_hour"] = loss->value * *money_an_hour;
  }
  for (const auto& [example, times, loss] : summary.leaks) {
    json["leaks"].push_back({{"topic", example.topic},
                             {"kind", example.kind},
                             {"times", times},
                             {"loss", loss},
                             {"question", example.question},
                             {"answer", example.answer}});
  }
  return json;
}

Json progress_json(const practice::Progress& progress) {
  Json points = Json::array();
  for (const practice::ProgressPoint& point : progress.points) {
    points.push_back({{"answers", point.answers},
                      {"time", practice::to_string(point.time)},
                      {"loss", point.loss},
                      {"share_right", point.share_right}});
  }
  return points;
}

Result<Output> run_practice_summary(const Arguments& arguments) {
  constexpr int kMostAnswers = 1'000'000'000;
  EXPLORER_TRY(const int last,
               arguments.integer("--last", 1, kMostAnswers, practice::kUsualRecentAnswers));
  EXPLORER_TRY(const double money, arguments.number("--money", {1e-6, 1e12}, 1));
  EXPLORER_TRY(const double pace, arguments.number("--rounds-an-hour", {0.01, 1e7}, 1));
  if (arguments.has("--money") && !arguments.has("--rounds-an-hour"))
    return fail("--money", Message("money-needs-pace", "Give --rounds-an-hour too."));
  const auto money_an_hour =
      arguments.has("--rounds-an-hour") ? std::optional(money * pace) : std::nullopt;
  EXPLORER_TRY(const auto entries, read_answers(arguments));

  Table subjects{"Loss a round",
                 {{"number"},
                  {"drill"},
                  {"answers"},
                  {"right"},
                  {"loss"},
                  Table::low_of("loss_bounds"),
                  Table::high_of("loss_bounds"),
                  {"unit"},
                  {"loss_share"}}};
  if (money_an_hour) subjects.columns.push_back({"loss_an_hour", 2});
  subjects.columns.push_back({"subject"});
  Table leaks{"Costliest leaks", {{"number"}, {"topic"}, {"kind"}, {"times"}, {"loss"}}};
  for (const auto& [subject, answers] : by_subject(entries)) {
    Json json{{"number", subjects.rows.size() + 1}};
    json.update(summary_json(*subject, practice::summarize(answers, last), money_an_hour));
    json["progress"] = progress_json(practice::progress_of(answers));
    for (const Json& leak : json["leaks"]) leaks.rows.emplace_back(leak)["number"] = json["number"];
    subjects.rows.push_back(std::move(json));
  }
  Output output;
  output.add("subjects", std::move(subjects));
  output.tables.push_back(std::move(leaks));
  return output;
}

}  // namespace

Command practice_summary() {
  return {"practice summary", "What your answers give up, your costliest leaks, and your progress",
          history_options() +
              Options{{"--last", "N", "Answers to each subject that count (500)"},
                      {"--rounds-an-hour", "N", "To give the loss an hour too"},
                      {"--money", "AMOUNT", "What one bet, unit, coin or chip is worth (1)"}},
          run_practice_summary};
}

}  // namespace explorer::cli
