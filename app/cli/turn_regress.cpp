#include "app/cli/study_options.hpp"
#include "app/cli/turn_options.hpp"
#include "core/common/files.hpp"
#include "core/common/names.hpp"
#include "core/holdem/study/regression.hpp"
#include "core/holdem/study/study.hpp"

namespace explorer::cli {
namespace {

using namespace holdem;

Result<Model> read_model(const Arguments& arguments) {
  constexpr Names<bool, 2> kYesNo{{"no", "yes"}};
  Model model;
  EXPLORER_TRY(model.rules, read_factor_rules(arguments));
  if (arguments.has("--terms")) {
    EXPLORER_TRY(model.terms, arguments.parse("--terms", parse_factors));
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

void add_fit(const Fit& fit, Measure measure, Output& output) {
  Json json{{"r_squared", json_or_null(fit.r_squared)},
            {"rows", fit.rows},
            {"flops", fit.flops},
            {"inference", fit.uses_clusters ? "clustered" : "ordinary"}};
  for (const Term& term : fit.terms) {
    Json& row = json["terms"].emplace_back(
        Json{{"name", term.name()},
             {"estimate", json_or_null(term.estimate)},
             {"std_error", json_or_null(term.std_error)},
             {"clustered_std_error", json_or_null(term.clustered_std_error)},
             {"p", json_or_null(term.p)}});
    row["interval"] =
        term.margin ? Json{*term.estimate - *term.margin, *term.estimate + *term.margin} : Json();
    if (const auto reason = term.why_not_estimable()) row["reason"] = reason->text();
    output.tables[0].rows.emplace_back(row)["measure"] = to_string(measure);
  }
  output.tables[1].rows.emplace_back(json)["measure"] = to_string(measure);
  for (const Message& finding : findings(fit, measure))
    output.tables[2].rows.push_back({{"finding", json["findings"].emplace_back(finding.text())}});
  for (const Misfit& card : fit.worst)
    json["worst"].push_back({{"flop", to_string(card.flop)},
                             {"card", to_string(card.card)},
                             {"delta", card.delta},
                             {"fitted", card.fitted}});
  output.json["fits"][to_string(measure)] = json;
}

Result<Output> run_regress(const Arguments& arguments) {
  EXPLORER_TRY(const Model model, read_model(arguments));
  Output output{.tables = {{"",
                            {{"measure"},
                             {"name"},
                             {"estimate"},
                             {"std_error"},
                             {"clustered_std_error"},
                             {"p", 4},
                             {"reason"}}},
                           {"", {{"measure"}, {"rows"}, {"r_squared", 4}, {"inference"}}},
                           {"", {{"finding"}}}}};
  std::vector<StudyFlop> pool;
  for (const std::string& path : arguments.texts("FILE")) {
    EXPLORER_TRY(const auto flops, load_flops(arguments, path, output.warnings));
    EXPLORER_CHECK(in_field(path, pool_flops(pool, flops, output.warnings)));
  }
  // Sums then run in one order, however the files were given.
  std::ranges::sort(pool, std::greater(), [](const StudyFlop& flop) { return flop.table.flop; });
  std::vector<const StudyFlop*> flops(pool.size());
  std::ranges::transform(pool, flops.begin(), [](const StudyFlop& flop) { return &flop; });
  const Regression regression = regress(flops, model);
  if (regression.rows == 0) return fail(regression.warnings.front());
  std::ranges::copy(regression.warnings, std::back_inserter(output.warnings));
  output.json = {{"rows", regression.rows}, {"flops", regression.flops}};
  for (const Measure measure : kMeasures) {
    if (regression.fits[measure]) add_fit(*regression.fits[measure], measure, output);
  }
  for (const Factor factor : kFactors) {
    if (!regression.bets.empty())
      output.json["bet_mix"]["by_factor"][to_string(factor)] = regression.bet_mixes[factor];
  }
  if (!regression.bets.empty()) output.json["bet_mix"]["bets"] = regression.bets;
  return output;
}

}  // namespace

Command turn_regress() {
  return {"turn regress", "What each factor is worth, over many flops",
          Options{{"FILE", "PATH", "Reports and studies", true, true}} + report_options() +
              factor_options() +
              Options{{"--terms", "LIST", "The factors to fit (all but under and pair)"},
                      {"--paired", "yes|no", "Only such flops"},
                      {"--suits", "1..3", "Only flops of this many suits"},
                      {"--connected", "yes|no", "Only flops that allow a straight, or do not"},
                      {"--high-card", "RANK", "Only flops with this top card"}},
          run_regress};
}

}  // namespace explorer::cli
