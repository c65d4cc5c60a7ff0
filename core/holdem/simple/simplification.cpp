#include "core/holdem/simple/simplification.hpp"

#include "core/common/try.hpp"
#include "core/holdem/game/outline.hpp"
#include "core/holdem/game/player.hpp"

namespace explorer::holdem {
namespace {

void include_size(std::vector<double>& sizes, double percent) {
  if (std::ranges::count(sizes, percent) == 0) sizes.push_back(percent);
  std::ranges::sort(sizes);
}

// A move's number, or a size that comes to all-in, may mean something else in a smaller tree.
Result<Steps> spelled_out(const Spot& spot, const Steps& path) {
  EXPLORER_TRY(const Position position, outline_position(spot, path));
  Steps steps;
  for (const Played& played : position.history) {
    const Card* card = std::get_if<Card>(&played.what);
    steps.push_back(card != nullptr ? Step(*card)
                                    : Step(std::get<Played::Decision>(played.what).action));
  }
  return steps;
}

// The flop is free after these moves. Locks off that way can never be reached, and are dropped.
Result<Spot> with_forced_start(const Spot& whole, const Actions& line) {
  Spot spot = whole;
  spot.flop_line = line;
  spot.locks.clear();
  EXPLORER_TRY(const Steps start, spelled_out(spot, Steps(line.begin(), line.end())));
  for (Lock lock : whole.locks) {
    EXPLORER_TRY(lock.path, in_field("locks", spelled_out(whole, lock.path)));
    const auto [in_lock, in_line] = std::ranges::mismatch(lock.path, start);
    if (in_line == start.end()) {
      spot.locks.push_back(std::move(lock));
    } else if (in_lock == lock.path.end()) {
      return fail("locks", Message("lock-on-line",
                                   "A lock fixes one of the moves of %1, which every hand is to "
                                   "make. Remove that lock.")
                               .with(quote(to_string(line))));
    }
  }
  return spot;
}

}  // namespace

Result<Simplification> play_whole_range(const Spot& spot, const Actions& before,
                                        const Actions& moves) {
  if (spot.board.size() != 3)
    return fail(Message("line-needs-flop", "A forced line needs a board of three cards."));
  const auto player_at = [](std::size_t move) { return move % 2 == 0 ? kOop : kIp; };
  Spot whole = spot;
  whole.free_flop = true;
  whole.flop_line.clear();
  const auto allow = [&](const Action& action, std::size_t move) {
    if (action.kind == Move::Kind::bet)
      include_size(player_at(move) == kOop ? whole.sizing.oop_flop : whole.sizing.ip_flop,
                   action.size);
  };
  for (std::size_t move = 0; move < before.size(); ++move) allow(before[move], move);
  for (const Action& action : moves) allow(action, before.size());

  Simplification simplification{player_at(before.size())};
  EXPLORER_TRY(simplification.free, with_forced_start(whole, before));
  for (const Action& action : moves) {
    Actions line = before;
    line.push_back(action);
    // Any move can be forced, but only one that the free game has is a simplification of it.
    EXPLORER_CHECK(outline_position(simplification.free, Steps(line.begin(), line.end())));
    EXPLORER_TRY(Spot game, with_forced_start(whole, line));
    simplification.ways.push_back({action, std::move(game)});
  }
  return simplification;
}

Result<Simplification> keep_one_turn_size(const Spot& spot, Player player,
                                          const std::vector<double>& percents) {
  if (spot.board.size() > 4)
    return fail(Message("cost-needs-turn", "On the river, the turn's bets are already past."));
  if (percents.empty())
    return fail(Message("cost-needs-size", "This player has no bet on the turn."));
  const auto sizes = player == kOop ? &BetSizing::oop_turn : &BetSizing::ip_turn;
  Simplification simplification{player, spot};
  for (const double percent : percents) include_size(simplification.free.sizing.*sizes, percent);
  for (Lock& lock : simplification.free.locks) {
    EXPLORER_TRY(lock.path, in_field("locks", spelled_out(spot, lock.path)));
  }
  for (const double percent : percents) {
    simplification.ways.push_back({{Move::Kind::bet, percent}, simplification.free});
    simplification.ways.back().game.sizing.*sizes = {percent};
  }
  return simplification;
}

Result<SolveCost> estimate_cost(const Simplification& simplification, const SolveOptions& options) {
  EXPLORER_TRY(SolveCost all, estimate_cost({simplification.free, options}));
  for (const Simplification::Way& way : simplification.ways) {
    EXPLORER_TRY(const SolveCost one, estimate_cost({way.game, options}));
    all.megabytes = std::max(all.megabytes, one.megabytes);
    all.seconds += one.seconds;
  }
  return all;
}

std::size_t SimplificationCost::cheapest() const {
  return std::ranges::max_element(ways, {}, &GameValue::ev) - ways.begin();
}

double SimplificationCost::worst_exploitability() const {
  return std::max(
      free.exploitability_percent,
      std::ranges::max(ways, {}, &GameValue::exploitability_percent).exploitability_percent);
}

Result<SimplificationCost> price(const Simplification& simplification, const SolveOptions& options,
                                 const AfterIteration& after, std::stop_token stop) {
  // So that a game that cannot be solved is refused before any time is spent.
  EXPLORER_CHECK(estimate_cost(simplification, options));
  const auto value_of = [&](const Spot& game) {
    return solve_for_value({game, options}, simplification.player, after, stop);
  };
  SimplificationCost cost;
  EXPLORER_TRY(cost.free, value_of(simplification.free));
  for (const Simplification::Way& way : simplification.ways) {
    EXPLORER_TRY(cost.ways.emplace_back(),
                 way.game == simplification.free ? cost.free : value_of(way.game));
  }
  return cost;
}

}  // namespace explorer::holdem
