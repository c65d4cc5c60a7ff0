#pragma once

// The risk of ever going broke, in play that never ends. With r the root in (0, 1) of the
// generating function of a round's win, a bankroll of b coins runs out with chance r^b.

#include <optional>

#include "core/video_poker/risk/round.hpp"

namespace explorer::video_poker {

class Ruin {
 public:
  static constexpr Limits kRiskPercent{0.0001, 99};

  explicit Ruin(const Round& round);

  double chance(double bankroll) const;  // 1 unless the game wins.
  // In coins, and at least one bet. None unless the game wins.
  std::optional<double> bankroll_for(double chance) const;

 private:
  int bet_;
  double decay_ = 0;  // -log r
};

}  // namespace explorer::video_poker
