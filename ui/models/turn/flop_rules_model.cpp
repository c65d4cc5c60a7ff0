#include "ui/models/turn/flop_rules_model.hpp"

namespace explorer::ui {

using namespace holdem;

FlopRulesModel::FlopRulesModel(TabModel& tab, OpenStudy& study)
    : always(tab.inputs(), "flop-rule-always", kBetPercentLimits, FlopBetRules().always),
      condition(tab.inputs(), "flop-rule-if", CardRule::parse_texture,
                qt_text(FlopBetRules().condition.text())),
      when_true(tab.inputs(), "flop-rule-then", kBetPercentLimits, FlopBetRules().when_true),
      otherwise(tab.inputs(), "flop-rule-else", kBetPercentLimits, FlopBetRules().otherwise),
      accuracy(tab.inputs(), "flop-rule-accuracy", SolveOptions::kAccuracyLimits),
      costs(
          tab,
          [](const Question& asked, const auto&) {
            return asked.settings
                       ? costs_of(asked.rules, *asked.settings, asked.flops, *asked.values)
                       : FlopBetCosts();
          },
          Start::when_watched),
      study_(study) {}

void FlopRulesModel::follow() {
  if (!costs.needs({&always, &condition, &when_true, &otherwise, &accuracy})) return;
  if (!study_.is_solved_here()) {
    costs.want({});
    return;
  }
  const StudySettings& settings = *study_.settings();
  FlopList flops = study_.waiting();
  for (const auto& flop : study_.flops()) flops.push_back({flop->table.flop, flop->weight});
  costs.want({study_.path(),
              {always.value(), condition.value(), when_true.value(), otherwise.value(),
               settings.spot.wheel, accuracy.value().value_or(settings.accuracy)},
              study_.settings(),
              study_.values(),
              std::move(flops)});
}

void FlopRulesModel::solve_the_rest() {
  if (costs.current() != nullptr) study_.price(costs.answer()->request.rules);
}

}  // namespace explorer::ui
