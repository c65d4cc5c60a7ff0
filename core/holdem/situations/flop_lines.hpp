#pragma once

#include "core/holdem/solver/solver.hpp"

namespace explorer::holdem {

// The flop's moves before the turns that are measured, forced or followed, with the last call.
Actions flop_moves(const Spot& spot, const Viewpoint& viewpoint);

// Whether such a line ends with the other player calling this one.
bool is_called_in(const Actions& line, Player player);

// The pot once such a line has been played.
double pot_after(const Spot& spot, const Actions& line);

// Of a free flop's lines, the wanted one, or else one like it in other sizes. Failing that it is
// the shortest in which a single bet is called, or the shortest of all.
Actions line_to_follow(const std::vector<Actions>& lines, const Actions& wanted);

}  // namespace explorer::holdem
