#pragma once

#include "core/holdem/solver/engine.hpp"

namespace explorer::holdem {

// Both EVs of the average strategy, and the 49 turns if the viewpoint has a line.
Result<Solution> find_solution(Engine& engine, const Viewpoint& viewpoint, std::stop_token stop);

}  // namespace explorer::holdem
