#pragma once

// A round is one deal with all its hands and doubles.
//
// Given the deal, the hands are independent, so their total is a power of the hold's own pay
// distribution. That is taken by Fourier transform, once for all the deals whose holds draw alike.
// Royals are counted apart, which keeps the transforms short whatever the meter.

#include <stop_token>
#include <vector>

#include "core/video_poker/analysis.hpp"
#include "core/video_poker/risk/stakes.hpp"

namespace explorer::video_poker {

struct Round {
  struct Pay {
    double coins = 0;
    double chance = 0;
    bool has_royal = false;
  };

  std::vector<Pay> pays;
  int bet = 1;           // For all its hands.
  double cash_back = 0;  // In coins, whatever it pays.

  double mean_win() const;
  double deviation() const;  // In coins.
};

Result<Round> play_round(const Analysis& analysis, double strategy_royal, const Stakes& stakes,
                         std::stop_token stop = {});
// For one hand at a time.
Round round_of(const OutcomeTable& outcomes, int bet, const Stakes& stakes = {});
Round with_doubles(const Round& undoubled, const Stakes& stakes);

// Entry k is the chance that a round has k royals.
std::vector<double> royals_a_round(const Analysis& analysis, double strategy_royal, int play);

}  // namespace explorer::video_poker
