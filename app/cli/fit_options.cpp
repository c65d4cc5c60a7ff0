#include "app/cli/fit_options.hpp"

#include "app/cli/study_options.hpp"
#include "app/cli/turn_options.hpp"
#include "core/common/files.hpp"
#include "core/common/names.hpp"

namespace explorer::cli {
namespace {

using namespace holdem;

Result<std::vector<StudyFlop>> load_flops(const Arguments& arguments, const std::string& path,
                                          std::vector<Message>& notes) {
  if (!Study::is_at(path_from_utf8(path))) return load_report_flops(arguments, path);
  EXPLORER_TRY(StudyContents contents, read_study(path));
  std::ranges::copy(contents.gaps(), std::back_inserter(notes));
  if (arguments.has("--flop")) {
    EXPLORER_TRY(const Flop only, arguments.parse("--flop", parse_flop));
    std::erase_if(contents.done, [&](const StudyFlop& flop) { return flop.table.flop != only; });
  }
  return std::move(contents.done);
}

}  // namespace

Options fit_options() {
  return report_options() + factor_options() +
         Options{{"--terms", "LIST", "The factors to fit (your own, and all but under and pair)"},
                 {"--paired", "yes|no", "Only such flops"},
                 {"--suits", "1..3", "Only flops of this many suits"},
                 {"--connected", "yes|no", "Only flops that allow a straight, or do not"},
                 {"--high-card", "RANK", "Only flops with this top card"},
                 {"--where", "RULE", "Only flops that fit this, such as flop-high:AK"}};
}

Result<Model> read_model(const Arguments& arguments) {
  constexpr Names<bool, 2> kYesNo{{"no", "yes"}};
  Model model;
  EXPLORER_TRY(model.rules, read_factor_rules(arguments));
  EXPLORER_TRY(model.own, read_own_factors(arguments));
  if (arguments.has("--terms")) {
    EXPLORER_CHECK(in_field("--terms", model.choose_terms(arguments.text("--terms"))));
  }
  if (arguments.has("--where")) {
    EXPLORER_TRY(CardRule texture, arguments.parse("--where", CardRule::parse_texture));
    model.filter.textures.push_back(std::move(texture));
  }
  for (const auto& [flag, field] :
       {std::pair("--paired", &model.filter.paired), {"--connected", &model.filter.connected}}) {
    if (!arguments.has(flag)) continue;
    EXPLORER_TRY(*field, in_field(flag, kYesNo.parse(arguments.text(flag))));
  }
  if (arguments.has("--suits")) {
    EXPLORER_TRY(model.filter.suits, arguments.integer("--suits", 1, 3, 0));
  }
  if (arguments.has("--high-card")) {
    constexpr Names<Rank, kRankCount> kRanks{
        {"2", "3", "4", "5", "6", "7", "8", "9", "t", "j", "q", "k", "a"}};
    EXPLORER_TRY(model.filter.high_card,
                 in_field("--high-card", kRanks.parse(arguments.text("--high-card"))));
  }
  return model;
}

Result<std::vector<StudyFlop>> load_pool(const Arguments& arguments,
                                         const std::vector<std::string>& paths, Output& output) {
  std::vector<StudyFlop> pool;
  for (const std::string& path : paths) {
    EXPLORER_TRY(const auto flops, load_flops(arguments, path, output.warnings));
    EXPLORER_CHECK(in_field(path, pool_flops(pool, flops, output.warnings)));
  }
  std::ranges::sort(pool, std::greater(), [](const StudyFlop& flop) { return flop.table.flop; });
  return pool;
}

Result<Regression> fit_pool(const std::vector<StudyFlop>& pool, const Model& model,
                            Output& output) {
  Regression regression = regress(pointers_to(pool), model);
  if (regression.rows == 0) return fail(regression.warnings.front());
  std::ranges::copy(regression.warnings, std::back_inserter(output.warnings));
  return regression;
}

Json subject_json(const Regression& regression) {
  const auto named = [](std::optional<Player> player) {
    return player ? Json(to_string(*player)) : Json();
  };
  return {{"rows", regression.rows},
          {"flops", regression.flops},
          {"player", named(regression.subject.player)},
          {"bettor", named(regression.subject.bettor)}};
}

Json interval_json(std::optional<double> estimate, std::optional<double> margin) {
  return margin ? Json{*estimate - *margin, *estimate + *margin} : Json();
}

Json add_findings(const std::vector<Finding>& findings, Table& table) {
  Json sentences = Json::array();
  for (const Finding& finding : findings)
    table.rows.push_back({{"finding", sentences.emplace_back(finding.sentence.text())}});
  return sentences;
}

}  // namespace explorer::cli
