#include "core/video_poker/risk/comparison.hpp"

#include <algorithm>
#include <cmath>

#include "core/common/assert.hpp"
#include "core/common/try.hpp"

namespace explorer::video_poker {

Result<RiskComparison> compare_risks(const Analysis& analysis, double strategy_royal,
                                     const Session& session, std::stop_token stop) {
  const Game& game = analysis.game();
  EXPLORER_TRY(const Risk chosen,
               assess_risk(analysis.outcomes(strategy_royal), game.bet, session, stop));
  if (&analysis.curve().at(strategy_royal) == &analysis.curve().at(game.royal()))
    return RiskComparison{chosen, chosen, game.bet};
  EXPLORER_TRY(const Risk best,
               assess_risk(analysis.outcomes(game.royal()), game.bet, session, stop));
  return RiskComparison{chosen, best, game.bet};
}

BankrollBins bin_bankrolls(const RiskComparison& risks, int count, Sessions sessions) {
  const auto& [chosen, best, bet] = risks;
  const double top = chosen.quantile(0.999 * (1 - chosen.off_the_chart)).value_or(0) + 1;
  const double bottom = sessions == Sessions::all ? 0
                                                  : std::min(chosen.quantile(1e-4).value_or(0),
                                                             best.quantile(1e-4).value_or(0));
  BankrollBins bins{.width = bet * std::max(1.0, std::ceil((top - bottom) / count / bet))};
  const int skipped = static_cast<int>(bottom / bins.width);
  bins.first = skipped * bins.width;
  const auto chances_of = [&](const Risk& risk) {
    std::vector<double> chances = risk.histogram(bins.width, skipped + count);
    if (sessions == Sessions::solvent)
      chances.front() = within_rounding(chances.front() - risk.broke, 0, 1, 1e-4);
    return std::vector(chances.begin() + skipped, chances.end());
  };
  bins.chosen = chances_of(chosen);
  bins.best = chances_of(best);
  return bins;
}

}  // namespace explorer::video_poker
