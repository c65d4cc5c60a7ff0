#pragma once

// In a tournament only a target counts, so a strategy that pays less may still reach it more often.

#include <stop_token>
#include <vector>

#include "core/video_poker/risk/risk.hpp"

namespace explorer::video_poker {

// It is played one hand at a time, with no cash back, and with one strategy throughout.
struct Tournament {
  static constexpr Limits kTargetLimits{1, Session::kMostBankroll, true};

  int target = 0;  // In coins.
  int hands = 0;
  // The target is a bankroll, and going broke ends the play. With none, bets are free and the
  // target is the sum of the wins.
  std::optional<int> bankroll;

  bool operator==(const Tournament&) const = default;
};

Result<void> check_target(const Tournament& tournament);

// Of reaching the target at any time within the hands.
Result<double> chance_of_target(const Round& round, const Tournament& tournament,
                                std::stop_token stop = {});

struct TargetChances {
  struct Try {
    double strategy_royal = 0;
    double chance = 0;
  };
  Try chosen;
  Try best;                // Of those that were tried, and of equals the best-paying.
  std::vector<Try> tries;  // Rising: over all strategy values, and closer around the best.
};

// Only the stakes' doubles count.
Result<TargetChances> search_tournament(const Analysis& analysis, double strategy_royal,
                                        Stakes stakes, const Tournament& tournament,
                                        std::stop_token stop = {});

}  // namespace explorer::video_poker
