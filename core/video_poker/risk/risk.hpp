#pragma once

#include <optional>
#include <stop_token>
#include <vector>

#include "core/video_poker/risk/round.hpp"

namespace explorer::video_poker {

struct Session {
  static constexpr int kMostBankroll = 1'000'000;
  static constexpr int kMostHands = 1'000'000;

  int bankroll = 0;  // In coins.
  int hands = 0;     // Deals, however many hands each has.

  bool operator==(const Session&) const = default;
};

// From the whole pay distribution. A pay that is not whole coins is paid as the two nearest whole
// amounts, with the same mean. Cash back is paid likewise, as it is earned.
struct Risk {
  double broke = 0;        // Left unable to bet, at or before the last hand.
  double royal_first = 0;  // A royal comes before that and before the hands run out.
  double ahead = 0;

  // chances[i] is that of ending with first + i * step coins. They leave out `off_the_chart`, the
  // chance of a pay far larger than all the session's bets together.
  double first = 0;
  double step = 1;
  std::vector<double> chances;
  double off_the_chart = 0;

  std::optional<double> quantile(double share) const;
  // The chance of each of `bins` ranges of `width` coins, from 0 up.
  std::vector<double> histogram(double width, int bins) const;
};

Result<void> check_session(const Session& session, int bet);
Result<Risk> assess_risk(const Round& round, const Session& session, std::stop_token stop = {});

}  // namespace explorer::video_poker
