#include "core/video_poker/risk/risk.hpp"

#include <tbb/parallel_invoke.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/common/assert.hpp"
#include "core/common/try.hpp"
#include "core/video_poker/risk/bankroll_step.hpp"
#include "core/video_poker/risk/bankroll_walk.hpp"

namespace explorer::video_poker {
namespace {

// Sums over a million hands of FFTs are good to far better than this.
double as_chance(double sum) { return within_rounding(sum, 0, 1, 1e-4); }

// Many hands at once have totals of every size, and the work grows with the square of the units in
// a bet. A long session of those has its totals rounded to a grid.
int units_a_bet(const Round& round, int exact_units, int hands) {
  const bool has_many_totals = round.pays.size() > LowBankrolls::kMostPaysToAdd;
  return has_many_totals ? std::min(exact_units, std::clamp(60'000 / hands, 10, 50)) : exact_units;
}

// Fills in all but the chance of a royal. Nobody goes broke after a pay past the ceiling, so those
// leave the walk.
Result<Risk> follow(const Round& round, const Session& session, std::stop_token stop) {
  const double ceiling = (2.0 * session.hands + 1000) * round.bet;
  const int unit = common_unit(round, ceiling);
  const int bet = units_a_bet(round, round.bet / unit, session.hands);
  Risk risk{.step = 1.0 * round.bet / bet};
  // The edge between two cells lies where bankrolls stop being enough for a bet.
  risk.first = session.bankroll % unit + (risk.step - unit) / 2;
  const double start = std::max<double>(bet, (session.bankroll - risk.first) / risk.step);
  EXPLORER_TRY(
      risk.chances,
      final_bankrolls({pays_in_units(round, risk.step, ceiling), bet, start, session.hands}, stop));

  const auto up_to = [&](double cells) {
    const auto whole = static_cast<std::ptrdiff_t>(cells);
    return std::accumulate(risk.chances.begin(), risk.chances.begin() + whole,
                           (cells - std::floor(cells)) * risk.chances[whole]);
  };
  risk.broke = as_chance(up_to(bet));
  risk.off_the_chart =
      as_chance(1 - std::accumulate(risk.chances.begin(), risk.chances.end(), 0.0));
  risk.ahead = as_chance(1 - up_to(start + (1 + unit / risk.step) / 2));
  return risk;
}

// What then leaves the walk has had a royal. Other large pays are cut to an amount that lasts the
// session, so that they stay.
Round without_royals(Round round, int hands) {
  std::erase_if(round.pays, [](const Round::Pay& pay) { return pay.has_royal; });
  for (Round::Pay& pay : round.pays) pay.coins = std::min(pay.coins, (hands + 1.0) * round.bet);
  return round;
}

}  // namespace

std::optional<double> Risk::quantile(double share) const {
  double below = 0;
  for (int index = 0; index < std::ssize(chances); ++index) {
    below += chances[index];
    if (below >= share) return std::round(first + index * step);
  }
  return std::nullopt;
}

std::vector<double> Risk::histogram(double width, int bins) const {
  std::vector<double> sums(bins);
  for (int index = 0; index < std::ssize(chances); ++index) {
    const double bin = (first + index * step) / width;
    if (bin < bins) sums[static_cast<int>(bin)] += chances[index];
  }
  return sums;
}

Result<void> check_session(const Session& session, int bet) {
  EXPLORER_CHECK(
      in_field("bankroll", check_limits(session.bankroll, {1.0 * bet, Session::kMostBankroll})));
  return without_value(in_field("hands", check_limits(session.hands, {1, Session::kMostHands})));
}

Result<Risk> assess_risk(const Round& round, const Session& session, std::stop_token stop) {
  EXPLORER_CHECK(check_session(session, round.bet));
  Result<Risk> risk;
  Result<Risk> until_royal;
  tbb::parallel_invoke(
      [&] { risk = follow(round, session, stop); },
      [&] { until_royal = follow(without_royals(round, session.hands), session, stop); });
  if (!risk || !until_royal) return risk ? until_royal : risk;
  risk->royal_first = until_royal->off_the_chart;
  return risk;
}

}  // namespace explorer::video_poker
