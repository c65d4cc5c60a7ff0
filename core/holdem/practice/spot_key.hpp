#pragma once

#include "core/holdem/solver/spot.hpp"

namespace explorer::holdem {

// For a practice history: all that makes the game, however finely it is solved.
std::string spot_key(const Spot& spot);
std::string spot_title(const Spot& spot);  // "Ks7d2c pot=16 stack=92.25"

}  // namespace explorer::holdem
