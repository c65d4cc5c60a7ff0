#pragma once

#include "core/holdem/solver/solver.hpp"

namespace explorer::holdem {

// The position that some steps lead to, with no solve, and so with no frequencies or hands.
Result<Position> outline_position(const Spot& spot, const Steps& from_root);

inline Player actor_at(const Position& position) {
  return position.kind == Position::Kind::oop_acts ? Player::oop : Player::ip;
}
// Every way through the flop that reaches a turn with chips behind, each with its last call.
Result<std::vector<Actions>> lines_to_turn(const Spot& spot);

// A viewpoint's moves up to the turn, with the call that may have been left out.
Result<Steps> line_to_turn(const Spot& spot, const Viewpoint& viewpoint);

// The player whose turns a viewpoint measures.
Player measured_player(const Spot& spot, const Viewpoint& viewpoint);

}  // namespace explorer::holdem
