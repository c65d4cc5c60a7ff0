#pragma once

#include "core/holdem/solver/settings.hpp"
#include "core/holdem/solver/solve.hpp"

namespace explorer::holdem {

// In chips. The true figure lies within the bounds, of which a raked game has none.
struct BoundedEv {
  struct Bounds {
    double low = 0;
    double high = 0;

    bool operator==(const Bounds&) const = default;
  };

  double ev = 0;
  std::optional<Bounds> bounds;

  bool operator==(const BoundedEv&) const = default;
};

BoundedEv operator+(const BoundedEv& a, const BoundedEv& b);
BoundedEv operator-(const BoundedEv& a, const BoundedEv& b);
BoundedEv operator*(double weight, const BoundedEv& value);  // Not negative.

// What a game is worth to one player.
struct GameValue : BoundedEv {
  double exploitability_percent = 0;

  bool operator==(const GameValue&) const = default;
};

Result<GameValue> solve_for_value(const SolveSetup& setup, Player player,
                                  const AfterIteration& after = {}, std::stop_token stop = {});

int decimals_for_losses(double pot);  // Enough for a hundredth of a percent of it.

// What a player gives up in each of some games that leave only part of a free one's choices.
std::vector<BoundedEv> losses_against(const BoundedEv& free, const std::vector<GameValue>& simple);

}  // namespace explorer::holdem
