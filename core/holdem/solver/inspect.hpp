#pragma once

#include "core/holdem/solver/engine.hpp"

namespace explorer::holdem {

// Reads the average strategy where some steps lead, in the suits that they were given in.
Result<Position> inspect_position(Engine& engine, const Steps& from_root, LaterPlay later,
                                  std::stop_token stop);

}  // namespace explorer::holdem
