#include "core/holdem/game/game.hpp"

#include "core/common/try.hpp"

namespace explorer::holdem {

Result<Game> Game::make(const Spot& spot) {
  EXPLORER_TRY(GameTree tree, GameTree::make(spot));
  EXPLORER_TRY(Matchup matchup, Matchup::make(CardSet(spot.board), spot.oop, spot.ip));
  // The solver counts in single precision.
  if (!(static_cast<float>(matchup.pair_weight()) > 0)) {
    return fail("ip", Message("weights-too-small",
                              "The hands that can meet have weights too small to solve."));
  }
  EXPLORER_TRY(std::vector<PlacedLock> locks, place_locks(spot, tree, matchup));
  Symmetry symmetry(matchup);
  for (const PlacedLock& lock : locks) {
    for (const Card card : lock.dealt) symmetry = symmetry.after(card);
    symmetry.keep(lock.hands);
  }
  return Game{spot, std::move(tree), std::move(matchup), std::move(locks), std::move(symmetry)};
}

}  // namespace explorer::holdem
