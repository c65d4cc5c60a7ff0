#pragma once

// What a ramp wins and risks, from a simulation's tallies. The measures are Schlesinger's, in
// Blackjack Attack.

#include <cmath>
#include <span>

#include "core/blackjack/betting/ramp.hpp"
#include "core/blackjack/simulation/tallies.hpp"
#include "core/common/numbers.hpp"

namespace explorer::blackjack {

struct Estimate {
  double value = 0;
  double error = 0;  // One standard error.

  Estimate operator*(double factor) const { return {value * factor, error * factor}; }
};

// What a player brings to the table. The unit and the bankroll are in one kind of money.
struct Stakes {
  static constexpr Limits kMoneyLimits{0.01, 1e12};
  static constexpr Limits kPaceLimits{1, 10'000};
  static constexpr Limits kHourLimits{1, 1e6};
  static constexpr Limits kRiskPercentLimits{0.001, 99};

  double unit = 1;
  double bankroll = 1000;
  double rounds_an_hour = 100;
  double hours = 500;
  double wanted_risk = 0.05;

  bool operator==(const Stakes&) const = default;
};

// In units a round, unless named otherwise. A round that is sat out counts as a round.
struct Outlook {
  // A game that loses has none of these.
  struct Winning {
    Estimate n0;  // In rounds.
    Estimate score;
    Estimate unit_for_risk;  // In money.
  };

  int penetration = 0;
  std::int64_t rounds = 0;
  Estimate mean_win;
  Estimate sd;
  Estimate mean_bet;
  Estimate share_played;
  Estimate flat_mean;
  Estimate flat_sd;
  Estimate win_an_hour;  // In money, as is the next.
  Estimate sd_an_hour;
  Estimate risk_of_ruin;  // In endless play.
  std::optional<Winning> winning;

  // Too few rounds were played to tell whether it wins.
  bool is_too_close() const { return std::abs(mean_win.value) < 2 * mean_win.error; }
};

Outlook outlook(const Tallies::Depth& depth, const Ramp& ramp, const Stakes& stakes);

struct CountRow {
  int count = 0;
  Estimate frequency;
  // Per unit of the first bet. None for a count that too few batches met.
  std::optional<Estimate> edge;
  std::optional<Estimate> sd;
};

// For each usual count. The first and the last take in all that lie beyond.
std::vector<CountRow> count_rows(const Tallies& tallies);

// The highest SCORE from 1 to `spread` whole units, among ramps that never fall as the count
// rises. None if they all lose.
std::optional<Ramp> best_ramp(std::span<const CountRow> rows, int spread,
                              std::optional<int> sit_out_below);

}  // namespace explorer::blackjack
