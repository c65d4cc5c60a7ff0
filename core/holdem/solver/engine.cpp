#include "core/holdem/solver/engine.hpp"

#include <cmath>

#include "core/common/files.hpp"
#include "core/common/try.hpp"

namespace explorer::holdem {

Result<Layout> Layout::make(const Spot& spot) {
  EXPLORER_TRY(Game game, Game::make(spot));
  Plan plan(game);
  Footprint footprint = Boards::footprint(game, plan);
  footprint.other_bytes += Traversal::bytes(game, plan);
  return Layout{std::move(game), std::move(plan), footprint};
}

double Layout::megabytes(Precision precision) const {
  return std::ceil(static_cast<double>(footprint.bytes(precision)) / kMegabyte);
}

Precision Layout::precision_for(const SolveOptions& options) const {
  // Halves are faster once a tree outgrows the cache, but they round small regrets away.
  constexpr double kCacheMegabytes = 30;
  constexpr double kFinestWithHalves = 0.05;
  constexpr double kDeepestWithHalves = 1000;  // In root pots.
  const double full = megabytes(Precision::full);
  const bool halves_pay = full > kCacheMegabytes && options.accuracy >= kFinestWithHalves &&
                          game.tree.largest_pot() <= kDeepestWithHalves * game.spot.pot;
  return halves_pay || full > options.most_megabytes ? Precision::half : Precision::full;
}

}  // namespace explorer::holdem
