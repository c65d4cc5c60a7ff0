#pragma once

// A spot, checked and spelt out: who may hold what, who may do what, and what it pays. It knows
// nothing of how it is solved.

#include "core/holdem/game/locks.hpp"
#include "core/holdem/game/symmetry.hpp"

namespace explorer::holdem {

struct Game {
  Spot spot;
  GameTree tree;
  Matchup matchup;
  std::vector<PlacedLock> locks;
  Symmetry symmetry;

  static Result<Game> make(const Spot& spot);

  Street street() const { return street_of(spot.board); }
};

}  // namespace explorer::holdem
