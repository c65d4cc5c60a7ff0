#include "core/video_poker/risk/comparison.hpp"

#include <algorithm>
#include <cmath>

#include "core/common/assert.hpp"
#include "core/common/try.hpp"

namespace explorer::video_poker {

Result<RiskComparison> compare_risks(const Analysis& analysis, double strategy_royal,
                                     const Stakes& stakes, const Session& session,
                                     std::stop_token stop) {
  const Game& game = analysis.game();
  EXPLORER_CHECK(check_session(session, game.bet * stakes.play));
  Stakes no_doubles = stakes;
  no_doubles.doubles = 0;
  EXPLORER_TRY(const Round undoubled, play_round(analysis, strategy_royal, no_doubles, stop));
  const Round round = with_doubles(undoubled, stakes);
  EXPLORER_TRY(const Risk chosen, assess_risk(round, session, stop));
  const bool chases = &analysis.curve().at(strategy_royal) != &analysis.curve().at(game.royal());
  RiskComparison all{
      chosen,     chosen, {}, {}, !chases && stakes.doubles == 0, round.bet, round.deviation(),
      Ruin(round)};
  if (all.is_best) return all;
  EXPLORER_TRY(const Round best,
               chases ? play_round(analysis, game.royal(), no_doubles, stop) : undoubled);
  EXPLORER_TRY(all.best, assess_risk(best, session, stop));
  if (!chases || stakes.doubles == 0) return all;
  EXPLORER_TRY(all.only_chasing, assess_risk(undoubled, session, stop));
  EXPLORER_TRY(all.only_doubling, assess_risk(with_doubles(best, stakes), session, stop));
  return all;
}

BankrollBins bin_bankrolls(const RiskComparison& risks, int count, Sessions sessions) {
  const Risk& chosen = risks.chosen;
  const Risk& best = risks.best;
  const int bet = risks.bet;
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
