#include "app/cli/fit_options.hpp"

namespace explorer::cli {
namespace {

using namespace holdem;

void add_fit(const Regression& regression, Measure measure, Output& output) {
  const Fit& fit = *regression.fits[measure];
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
    row["interval"] = interval_json(term.estimate, term.margin);
    if (const auto reason = term.why_not_estimable()) row["reason"] = reason->text();
    output.tables[0].rows.emplace_back(row)["measure"] = to_string(measure);
  }
  output.tables[1].rows.emplace_back(json)["measure"] = to_string(measure);
  json["findings"] = add_findings(findings(regression, measure), output.tables[2]);
  for (const Misfit& card : fit.worst)
    json["worst"].push_back({{"flop", to_string(card.flop)},
                             {"card", to_string(card.card)},
                             {"delta", card.delta},
                             {"fitted", card.fitted}});
  output.json["fits"][to_string(measure)] = json;
}

Json score_json(const RuleOfThumb::Score& score) {
  return {{"frequency_miss", score.frequency_miss}, {"size_hits", score.size_hits}};
}

void add_rule_of_thumb(const RuleOfThumb& rule, Output& output) {
  Table leaves{"Rule of thumb",
               {{"rule"}, {"share", 3}, {"bet_frequency", 3}, {"usual_size", 0}, {"mean_size", 0}}};
  for (const RuleOfThumb::Leaf& leaf : rule.leaves) {
    leaves.rows.push_back({{"rule", leaf.rule()},
                           {"share", leaf.share},
                           {"bet_frequency", leaf.bet_frequency},
                           {"usual_size", leaf.usual_size},
                           {"mean_size", leaf.mean_size},
                           {"bet_mix", leaf.bet_mix}});
  }
  Json& json = output.json["rule_of_thumb"] = {{"leaves", leaves.rows}, {"held_out", nullptr}};
  if (!rule.held_out) leaves.title += ", untested: that takes ten flops that are not all bet alike";
  output.tables.push_back(std::move(leaves));
  if (!rule.held_out) return;
  json["held_out"] = {{"explained", rule.held_out->explained()},
                      {"with_rule", score_json(rule.held_out->with_rule)},
                      {"without", score_json(rule.held_out->without)}};
  output.tables.push_back({"On flops that it was not fitted on",
                           {{"explained", 3},
                            {"with_rule/frequency_miss", 3},
                            {"without/frequency_miss", 3},
                            {"with_rule/size_hits", 3},
                            {"without/size_hits", 3}},
                           Json::array({json["held_out"]})});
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
  EXPLORER_TRY(const auto pool, load_pool(arguments, arguments.texts("FILE"), output));
  EXPLORER_TRY(const Regression regression, fit_pool(pool, model, output));
  output.json = subject_json(regression);
  for (const Measure measure : kMeasures) {
    if (regression.fits[measure]) add_fit(regression, measure, output);
  }
  if (regression.bets.empty()) return output;
  for (const FactorShare& share : regression.shares)
    output.json["bet_mix"]["by_factor"][factor_name(share.factor)] = share.bet_mix;
  output.json["bet_mix"]["bets"] = regression.bets;
  if (regression.rule_of_thumb) add_rule_of_thumb(*regression.rule_of_thumb, output);
  return output;
}

}  // namespace

Command turn_regress() {
  return {"turn regress", "What each factor is worth, over many flops",
          Options{{"FILE", "PATH", "Reports and studies", true, true}} + fit_options(),
          run_regress};
}

}  // namespace explorer::cli
