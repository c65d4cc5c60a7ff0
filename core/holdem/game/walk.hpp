#pragma once

#include "core/holdem/game/tree.hpp"
#include "core/holdem/solver/solver.hpp"

namespace explorer::holdem {

// Where some steps from the root lead.
struct Place {
  NodeId node = NodeId::root;
  std::vector<Card> dealt;
  std::vector<Played> history;
};

Result<Place> walk(const Spot& spot, const GameTree& tree, const Steps& from_root);

// All of a position that needs no solve.
Position outline_of(const Spot& spot, const GameTree& tree, const Place& place);

// The moves of a viewpoint's line up to the turn, with the call that may have been left out.
Result<Steps> steps_to_turn(const Spot& spot, const GameTree& tree, const Viewpoint& viewpoint);

// For a move that is not among a node's.
Message no_such_move(const GameTree::Node& node, const Action& action);

}  // namespace explorer::holdem
