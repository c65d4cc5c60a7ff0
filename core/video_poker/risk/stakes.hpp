#pragma once

#include <optional>

#include "core/common/numbers.hpp"

namespace explorer::video_poker {

// What a player does with each deal besides choosing a hold.
struct Stakes {
  static constexpr Limits kPlayLimits{1, 100, true};
  static constexpr Limits kCashBackPercent{0, 100};
  static constexpr Limits kDoublesLimits{0, 10, true};

  int play = 1;  // Hands at once: they share the deal and the hold, and each draws for itself.
  double cash_back = 0;  // As a fraction of the coins bet.
  int doubles = 0;       // A deal's win is staked on a fair double up to this many times...
  std::optional<double> kept_above;  // ...but not while it is over this many coins.

  bool operator==(const Stakes&) const = default;
};

}  // namespace explorer::video_poker
