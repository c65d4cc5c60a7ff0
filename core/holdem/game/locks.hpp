#pragma once

#include "core/holdem/game/matchup.hpp"
#include "core/holdem/game/tree.hpp"

namespace explorer::holdem {

// A lock, found in the tree.
struct PlacedLock {
  NodeId node{};
  std::vector<Card> dealt;  // Since the root.
  Range hands;              // 1 for each of the player's hands that it holds for.
  std::vector<double> mix;  // By branch.
};

Result<std::vector<PlacedLock>> place_locks(const Spot& spot, const GameTree& tree,
                                            const Matchup& matchup);

}  // namespace explorer::holdem
