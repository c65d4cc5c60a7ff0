#include "app/cli/solve_options.hpp"
#include "app/cli/solving.hpp"
#include "app/cli/study_options.hpp"
#include "core/holdem/study/flop_bet_rules.hpp"

namespace explorer::cli {
namespace {

using namespace holdem;

Result<FlopBetRules> read_flop_bet_rules(const Arguments& arguments, const SolveSetup& setup) {
  FlopBetRules rules{.wheel = setup.spot.wheel, .accuracy = setup.options.accuracy};
  for (const auto& [flag, size] : {std::pair("--always", &rules.always),
                                   {"--then", &rules.when_true},
                                   {"--else", &rules.otherwise}}) {
    EXPLORER_TRY(*size, arguments.number(flag, kBetPercentLimits, *size));
  }
  EXPLORER_TRY(rules.condition,
               arguments.parse("--if", CardRule::parse_texture, rules.condition.text()));
  return rules;
}

Result<Output> run_study_cost(const Arguments& arguments) {
  EXPLORER_TRY(Study study, open_study(arguments, false));
  EXPLORER_TRY(const StudySettings settings,
               study.read().and_then(&StudyContents::solver_settings));
  SolveSetup setup{settings.spot, {.accuracy = settings.accuracy}};
  EXPLORER_CHECK(read_settings(arguments, setup));
  EXPLORER_TRY(const FlopBetRules rules, read_flop_bet_rules(arguments, setup));
  const Result<void> ran =
      price_flop_bets(study, rules, setup.options.most_megabytes,
                      [&](const FlopGame&, const GameValue&, const StudyProgress& progress) {
                        show_study_progress(arguments, progress, "games");
                      });
  arguments.show_progress("");
  EXPLORER_CHECK(ran);
  EXPLORER_TRY(const StudyContents contents, study.read());
  const FlopBetCosts costs = costs_of(rules, settings, contents.all_flops(), contents.values);

  Output output{{{"player", to_string(flop_bettor(settings))},
                 {"finding", verdict_on(costs, rules, settings).text()}}};
  if (costs.means) {
    add_bounded("always_ev_lost", costs.means->always, output.json);
    add_bounded("texture_ev_lost", costs.means->by_texture, output.json);
    add_bounded("texture_gain", costs.means->gain, output.json);
    output.json["texture_gain_margin"] = json_or_null(costs.means->gain_margin);
  }
  Table flops{"",
              {{"flop"},
               {"weight", 0},
               {"always_ev_lost", 4},
               Table::low_of("always_ev_lost_bounds", 4),
               Table::high_of("always_ev_lost_bounds", 4),
               {"texture_size", 1},
               {"texture_ev_lost", 4},
               Table::low_of("texture_ev_lost_bounds", 4),
               Table::high_of("texture_ev_lost_bounds", 4)}};
  for (const FlopBetCosts::OnFlop& flop : costs.flops) {
    Json& row = flops.rows.emplace_back(Json{{"flop", to_string(flop.listed.flop)},
                                             {"weight", flop.listed.weight},
                                             {"texture_size", flop.size_by_texture}});
    add_bounded("always_ev_lost", flop.always, row);
    add_bounded("texture_ev_lost", flop.by_texture, row);
  }
  output.add("flops", std::move(flops));
  return output;
}

}  // namespace

Command study_cost() {
  return {"study cost",
          "Price two rules for the flop bet on a study's flops; the study keeps what is solved",
          {study_file_option(),
           {"--always", "PERCENT", "One rule bets this on every flop (33)"},
           {"--if", "RULE",
            "The other asks this of the flop (" + std::string(FlopBetRules::kUsualCondition) + ")"},
           {"--then", "PERCENT", "...and bets this if so (25)"},
           {"--else", "PERCENT", "...or else this (35)"},
           {"--accuracy", "PERCENT", "Of each solve (the study's)"},
           memory_option()},
          run_study_cost};
}

}  // namespace explorer::cli
