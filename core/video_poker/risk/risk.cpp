#include "core/video_poker/risk/risk.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/common/assert.hpp"
#include "core/common/numbers.hpp"
#include "core/common/try.hpp"
#include "core/video_poker/risk/bankroll_walk.hpp"

namespace explorer::video_poker {
namespace {

// In coins. Nobody goes broke after a pay past `ceiling`, so those leave the walk.
std::vector<Walk::Pay> whole_pays(std::span<const Outcome> outcomes, double ceiling) {
  std::vector<Walk::Pay> pays;
  for (const Outcome& outcome : outcomes) {
    if (outcome.count == 0 || outcome.pay > ceiling) continue;
    const double fraction = outcome.pay - std::floor(outcome.pay);
    pays.push_back({static_cast<int>(outcome.pay), outcome.probability * (1 - fraction)});
    if (fraction > 0)
      pays.push_back({static_cast<int>(outcome.pay) + 1, outcome.probability * fraction});
  }
  return pays;
}

// Sums over a million hands of FFTs are good to far better than this.
double as_chance(double sum) { return within_rounding(sum, 0, 1, 1e-4); }

// Fills in the distribution and the chance of going broke.
Result<Risk> follow(std::vector<Walk::Pay> pays, int bet, const Session& session,
                    std::stop_token stop) {
  int unit = bet;
  for (const Walk::Pay& pay : pays) unit = std::gcd(unit, pay.amount);
  for (Walk::Pay& pay : pays) pay.amount /= unit;
  Risk risk{.first = session.bankroll % unit, .step = unit};
  EXPLORER_TRY(risk.chances,
               final_bankrolls({pays, bet / unit, session.bankroll / unit, session.hands}, stop));
  risk.broke =
      as_chance(std::accumulate(risk.chances.begin(), risk.chances.begin() + bet / unit, 0.0));
  risk.off_the_chart =
      as_chance(1 - std::accumulate(risk.chances.begin(), risk.chances.end(), 0.0));
  risk.ahead = as_chance(std::accumulate(risk.chances.begin() + session.bankroll / unit + 1,
                                         risk.chances.end(), risk.off_the_chart));
  return risk;
}

}  // namespace

std::optional<double> Risk::quantile(double share) const {
  double below = 0;
  for (int index = 0; index < std::ssize(chances); ++index) {
    below += chances[index];
    if (below >= share) return first + 1.0 * index * step;
  }
  return std::nullopt;
}

std::vector<double> Risk::histogram(double width, int bins) const {
  std::vector<double> sums(bins);
  for (int index = 0; index < std::ssize(chances); ++index) {
    const double bin = (first + 1.0 * index * step) / width;
    if (bin < bins) sums[static_cast<int>(bin)] += chances[index];
  }
  return sums;
}

Result<Risk> assess_risk(const OutcomeTable& outcomes, int bet, const Session& session,
                         std::stop_token stop) {
  EXPLORER_CHECK(
      in_field("bankroll", check_limits(session.bankroll, {1.0 * bet, Session::kMostBankroll})));
  EXPLORER_CHECK(in_field("hands", check_limits(session.hands, {1, Session::kMostHands})));
  const std::span<const Outcome> all = outcomes.outcomes;
  const double ceiling = 2.0 * session.hands * bet + 1000.0 * bet;
  EXPLORER_TRY(Risk risk, follow(whole_pays(all, ceiling), bet, session, stop));

  // Without the royal, what leaves the walk has had one. Other large pays are cut to an amount that
  // lasts the session, so that they stay.
  std::vector<Outcome> others(all.begin() + 1, all.end());
  for (Outcome& outcome : others)
    outcome.pay = std::min(outcome.pay, 1.0 * (session.hands + 1) * bet);
  EXPLORER_TRY(const Risk without_royal, follow(whole_pays(others, ceiling), bet, session, stop));
  risk.royal_first = without_royal.off_the_chart;
  return risk;
}

}  // namespace explorer::video_poker
