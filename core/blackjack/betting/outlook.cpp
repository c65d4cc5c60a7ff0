#include "core/blackjack/betting/outlook.hpp"

#include <cmath>

namespace explorer::blackjack {
namespace {

// One batch's sums, or several batches'.
struct Sums {
  double rounds = 0;
  double played = 0;
  double bets = 0;
  double win = 0;
  double squares = 0;
  double flat_win = 0;
  double flat_squares = 0;

  void add(const Sums& other, double times) {
    rounds += times * other.rounds;
    played += times * other.played;
    bets += times * other.bets;
    win += times * other.win;
    squares += times * other.squares;
    flat_win += times * other.flat_win;
    flat_squares += times * other.flat_squares;
  }
  double mean() const { return win / rounds; }
  double variance() const { return std::max(0.0, squares / rounds - mean() * mean()); }
  double sd() const { return std::sqrt(variance()); }
  Sums flat() const { return {rounds, rounds, rounds, flat_win, flat_squares}; }
  double share_played() const { return played / rounds; }
};

// Quenouille's jackknife: how a figure moves as each batch is left out gives its error.
class Jackknife {
 public:
  explicit Jackknife(std::vector<Sums> batches) : batches_(std::move(batches)) {
    for (const Sums& batch : batches_) all_.add(batch, 1);
  }

  const Sums& all() const { return all_; }

  template <typename Figure>
  Estimate operator()(Figure figure) const {
    const double value = std::invoke(figure, all_);
    double sum = 0;
    double squares = 0;
    for (const Sums& batch : batches_) {
      Sums rest = all_;
      rest.add(batch, -1);
      const double move = std::invoke(figure, rest) - value;
      sum += move;
      squares += move * move;
    }
    const auto size = static_cast<double>(batches_.size());
    return {value, std::sqrt(std::max(0.0, squares - sum * sum / size) * (size - 1) / size)};
  }

 private:
  std::vector<Sums> batches_;
  Sums all_;
};

template <typename BetAt>
std::vector<Sums> sums_with_bets(const Tallies::Depth& depth, BetAt bet_at) {
  std::vector<double> bets(depth.met.size());
  for (int count = depth.met.lowest; double& bet : bets) bet = bet_at(count++);
  std::vector<Sums> batches;
  batches.reserve(depth.batches.size());
  for (const CountTallies& tallies : depth.batches) {
    Sums sums;
    for (std::size_t at = 0; at < bets.size(); ++at) {
      const auto& [rounds, win, squares] = tallies[at + depth.met.lowest - kAllCounts.lowest];
      const double bet = bets[at];
      sums.add({rounds, bet > 0 ? rounds : 0, bet * rounds, bet * win, bet * bet * squares, win,
                squares},
               1);
    }
    batches.push_back(sums);
  }
  return batches;
}

}  // namespace

Outlook outlook(const Tallies::Depth& depth, const Ramp& ramp, const Stakes& stakes) {
  const Jackknife ramped(sums_with_bets(depth, [&](int count) { return ramp.bet(count); }));
  Outlook result{.penetration = depth.penetration,
                 .rounds = std::llround(ramped.all().rounds),
                 .mean_win = ramped(&Sums::mean),
                 .sd = ramped(&Sums::sd),
                 .mean_bet = ramped([](const Sums& sums) { return sums.bets / sums.rounds; }),
                 .share_played = ramped(&Sums::share_played),
                 .flat_mean = ramped([](const Sums& sums) { return sums.flat().mean(); }),
                 .flat_sd = ramped([](const Sums& sums) { return sums.flat().sd(); })};
  result.win_an_hour = result.mean_win * (stakes.unit * stakes.rounds_an_hour);
  result.sd_an_hour = result.sd * (stakes.unit * std::sqrt(stakes.rounds_an_hour));
  // A player who never bets is never ruined.
  result.risk_of_ruin = {ramped.all().played > 0 ? 1.0 : 0.0};
  if (result.mean_win.value <= 0) return result;

  // The risk is exp(-2 * bankroll * growth), with the bankroll in units.
  const Estimate growth = ramped(
      [](const Sums& sums) { return sums.variance() > 0 ? sums.mean() / sums.variance() : 0; });
  const double exponent = 2 * stakes.bankroll / stakes.unit;
  const double risk = std::exp(-exponent * growth.value);
  result.risk_of_ruin = {risk, risk * exponent * growth.error};
  const Estimate score = ramped([](const Sums& sums) {
    return sums.variance() > 0 ? 1e6 * sums.mean() * sums.mean() / sums.variance() : 0;
  });
  const double n0 = result.sd.value > 0 ? 1e6 / score.value : 0;
  result.winning = {{n0, n0 * n0 * score.error / 1e6},
                    score,
                    growth * (-2 * stakes.bankroll / std::log(stakes.wanted_risk))};
  return result;
}

std::vector<CountRow> count_rows(const Tallies& tallies) {
  const CountRange range =
      Counter(tallies.table.tags).usual_counts(tallies.table.setup.shoe.size());
  std::vector<CountRow> rows;
  rows.reserve(range.size());
  for (int count = range.lowest; count <= range.highest; ++count) {
    std::vector<Sums> batches = sums_with_bets(
        tallies.played(), [&](int each) { return range.clamp(each) == count ? 1 : 0; });
    CountRow& row = rows.emplace_back(CountRow{count, Jackknife(batches)(&Sums::share_played)});
    for (Sums& sums : batches) sums.rounds = sums.played;
    if (std::ranges::count_if(batches, [](const Sums& sums) { return sums.rounds > 0; }) < 2)
      continue;
    const Jackknife at_count(std::move(batches));
    row.edge = at_count(&Sums::mean);
    row.sd = at_count(&Sums::sd);
  }
  return rows;
}

}  // namespace explorer::blackjack
