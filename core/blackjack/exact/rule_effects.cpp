#include "core/blackjack/exact/rule_effects.hpp"

#include "core/blackjack/analysis.hpp"

namespace explorer::blackjack {

std::vector<RuleEffect> rule_effects(const Setup& setup, double overall_ev, Setting setting,
                                     std::stop_token stop) {
  std::vector<RuleEffect> effects;
  for (const std::string& value : usual_values(setting)) {
    const Setup changed = with_setting(setup, setting, value).value();
    if (changed == setup) continue;
    if (const auto analysis = analyze(changed.rules, changed.shoe, stop))
      effects.push_back({value, analysis->overall_ev() - overall_ev});
  }
  return effects;
}

}  // namespace explorer::blackjack
