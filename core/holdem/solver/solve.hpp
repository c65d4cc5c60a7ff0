#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>

#include "core/holdem/solver/solver.hpp"

namespace explorer::holdem {

// In percent of the pot. From here on the turns' figures are worth showing, as rough ones.
inline constexpr double kRoughAccuracy = 10;

// Gets the accuracy if it was measured in this iteration.
using AfterIteration = std::function<void(const std::optional<Accuracy>&)>;

// Whether to measure more often, for a user who watches. It changes no result.
enum class EarlyLook : std::uint8_t { no, yes };

// Iterates until the solver is done, or is told to stop. It can be called again to go on.
void solve(Solver& solver, const AfterIteration& after = {}, std::stop_token stop = {},
           EarlyLook early = EarlyLook::no);

}  // namespace explorer::holdem
