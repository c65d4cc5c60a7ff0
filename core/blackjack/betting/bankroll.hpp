#pragma once

// Where a bankroll may go: a Brownian motion with the simulated drift and spread, which stops for
// good at zero.

#include "core/blackjack/betting/outlook.hpp"

namespace explorer::blackjack {

inline constexpr std::array kFanShares = {0.05, 0.25, 0.5, 0.75, 0.95};

struct FanPoint {
  double hours = 0;
  double ruined = 0;  // The chance of that by then.
  // In money: the bankrolls that each of `kFanShares` of players do not exceed.
  std::array<double, kFanShares.size()> bankrolls{};
};

// From the start to the stakes' hours. The points lie closer at first, where the fan opens fastest.
std::vector<FanPoint> bankroll_fan(const Outlook& outlook, const Stakes& stakes, int steps);

}  // namespace explorer::blackjack
