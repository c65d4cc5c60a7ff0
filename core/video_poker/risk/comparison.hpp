#pragma once

#include <cstdint>
#include <stop_token>
#include <vector>

#include "core/video_poker/risk/risk.hpp"

namespace explorer::video_poker {

// The same session under the chosen strategy and under the one with the best payout.
struct RiskComparison {
  Risk chosen;
  Risk best;
  int bet = 1;
};

Result<RiskComparison> compare_risks(const Analysis& analysis, double strategy_royal,
                                     const Session& session, std::stop_token stop = {});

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
