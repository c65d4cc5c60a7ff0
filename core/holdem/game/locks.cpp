#include "core/holdem/game/locks.hpp"

#include <cmath>

#include "core/common/try.hpp"
#include "core/holdem/game/walk.hpp"

namespace explorer::holdem {
namespace {

Result<std::vector<double>> mix_by_branch(const GameTree::Node& node, const Lock& lock) {
  constexpr double kRounding = 1e-6;
  std::vector<double> mix(node.branches.size());
  double total = 0;
  for (const auto& [action, share] : lock.mix) {
    const std::optional<int> branch = node.find_branch(action);
    if (!branch) return fail(no_such_move(node, action));
    EXPLORER_CHECK(check_limits(share, {0, 1}));
    mix[*branch] += share;
    total += share;
  }
  if (std::abs(total - 1) > kRounding)
    return fail(
        Message("mix-not-whole", "The mix must add up to 1, but adds up to %1.").with(total));
  for (double& share : mix) share /= total;
  return mix;
}

Result<PlacedLock> place_lock(const Spot& spot, const GameTree& tree, const Matchup& matchup,
                              const Lock& lock) {
  EXPLORER_TRY(const Place place, walk(spot, tree, lock.path));
  const GameTree::Node& node = tree[place.node];
  if (node.branches.empty())
    return fail(Message("lock-without-decision", "Nobody is to act at the end of this path."));
  PlacedLock placed{place.node, place.dealt};
  EXPLORER_TRY(placed.mix, mix_by_branch(node, lock));
  for (const Combo hand : matchup.hands[node.player]) {
    if (lock.hands.weight(hand) > 0 && !hand.set().overlaps(CardSet(place.dealt)))
      placed.hands.set(hand, 1);
  }
  if (placed.hands.combo_count() == 0) {
    return fail(Message("lock-without-hands", "The player to act there holds none of %1.")
                    .with(quote(to_string(lock.hands))));
  }
  return placed;
}

}  // namespace

Result<std::vector<PlacedLock>> place_locks(const Spot& spot, const GameTree& tree,
                                            const Matchup& matchup) {
  if (spot.locks.size() > Spot::kMostLocks)
    return fail("locks",
                Message("too-many-locks", "There are more than %1 locks.").with(Spot::kMostLocks));
  std::vector<PlacedLock> placed;
  for (const Lock& lock : spot.locks) {
    auto one = place_lock(spot, tree, matchup, lock);
    if (!one) {
      return fail("locks",
                  Message("bad-lock", "Lock %1, on the path %2: %3")
                      .with(placed.size() + 1, quote(to_string(lock.path)), one.error().cause));
    }
    placed.push_back(std::move(*one));
  }
  return placed;
}

}  // namespace explorer::holdem
