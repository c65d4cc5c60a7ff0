#pragma once

#include <cstdint>
#include <stop_token>
#include <vector>

#include "core/video_poker/risk/risk.hpp"
#include "core/video_poker/risk/ruin.hpp"

namespace explorer::video_poker {

// The same session as the player chooses to play it, and with the best payout and no doubles.
struct RiskComparison {
  Risk chosen;
  Risk best;
  // For a player who both chases the royal and doubles, each by itself.
  std::optional<Risk> only_chasing;
  std::optional<Risk> only_doubling;
  bool is_best = false;  // The chosen play is the other.
  int bet = 1;           // Of a round.
  double deviation = 0;  // Of a round of the chosen strategy, in coins.
  Ruin ruin;             // Likewise, for play that never ends.
};

Result<RiskComparison> compare_risks(const Analysis& analysis, double strategy_royal,
                                     const Stakes& stakes, const Session& session,
                                     std::stop_token stop = {});

// The chance of each range of final bankroll. Bin i starts at `first + i * width` coins.
struct BankrollBins {
  double first = 0;
  double width = 0;
  std::vector<double> chosen;
  std::vector<double> best;
};

enum class Sessions : std::uint8_t {
  all,      // From a bankroll of 0.
  solvent,  // Those that do not go broke, from the least bankroll that is at all likely.
};

// The bins reach to where all but one in a thousand of the chosen strategy's sessions end.
BankrollBins bin_bankrolls(const RiskComparison& risks, int count, Sessions sessions);

}  // namespace explorer::video_poker
