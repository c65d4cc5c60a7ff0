#pragma once

#include "core/holdem/solver/solver.hpp"

namespace explorer::holdem {

// The flop's moves before the turns that are measured, forced or followed, with the last call.
Actions flop_moves(const Spot& spot, const Viewpoint& viewpoint);

// The pot once such a line has been played.
double pot_after(const Spot& spot, const Actions& line);

// Of a free flop's lines, the wanted one if it is there. Else the shortest, and if possible one in
// which a single bet is called.
Actions line_to_follow(const std::vector<Actions>& lines, const Actions& wanted);

}  // namespace explorer::holdem
