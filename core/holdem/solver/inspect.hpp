#pragma once

#include "core/holdem/solver/solver.hpp"
#include "core/holdem/solver/subgame.hpp"

namespace explorer::holdem {

// Walks a path and reads the average strategy there, in the suits that the path was given in.
Result<Position> inspect_position(const Spot& spot, const GamePlan& plan, Subgame& root,
                                  const Path& path);

}  // namespace explorer::holdem
