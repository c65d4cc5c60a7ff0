#pragma once

#include <optional>

#include "core/holdem/solver/solver.hpp"

namespace explorer::holdem {

// A class's combos taken together, each by how often it gets here, under the name of the first.
// There is none if no combo gets here.
std::optional<HandPlay> class_play(const Position& position, HandClass hand);

}  // namespace explorer::holdem
