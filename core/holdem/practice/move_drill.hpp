#pragma once

#include <functional>

#include "core/holdem/practice/move_question.hpp"

namespace explorer::holdem {

// Which decisions are asked.
struct MoveScope {
  std::optional<Player> player;   // Else each in turn, and a loss is the mean of the two seats'.
  std::optional<Steps> decision;  // Only this one, whoever's it is.

  bool operator==(const MoveScope&) const = default;
};

// Looks into a solve that no longer changes.
using PositionAt =
    std::function<Result<Position>(const Steps& from_root, LaterPlay, std::stop_token)>;

// Each hand is dealt to each decision as often as the solve brings it there. A round is one hand
// from the root, or one visit to the only decision.
Result<practice::DrillPointer> move_drill(const Spot& spot, const Accuracy& accuracy,
                                          const MoveScope& scope, PositionAt position_at,
                                          std::stop_token stop = {});

// In chips: what a perfect opponent could gain against the solve.
inline double tolerance_of(const Spot& spot, const Accuracy& accuracy) {
  return std::max(0.0, accuracy.exploitability_percent) / 100 * spot.pot;
}

}  // namespace explorer::holdem
