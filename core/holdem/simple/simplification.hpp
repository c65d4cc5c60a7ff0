#pragma once

// What it costs to play simply: a player's value in a free game, less that in the same game with
// one of the player's choices fixed. The opponent keeps every reply.

#include "core/holdem/simple/game_value.hpp"
#include "core/holdem/solver/cost.hpp"

namespace explorer::holdem {

struct Simplification {
  struct Way {
    Action kept;
    Spot game;

    bool operator==(const Way&) const = default;
  };

  Player player = Player::oop;
  Spot free;
  std::vector<Way> ways;

  bool operator==(const Simplification&) const = default;
};

// After the flop moves `before`, which every hand makes in both games, the next player makes one
// move with every hand: each of `moves` in turn. A bet that is not among the free game's joins it.
Result<Simplification> play_whole_range(const Spot& spot, const Actions& before,
                                        const Actions& moves);

// A player still checks or bets the turn, but has only one size: each of `percents` in turn. One
// that is not among the free game's joins it.
Result<Simplification> keep_one_turn_size(const Spot& spot, Player player,
                                          const std::vector<double>& percents);

// The most memory of any of its games, and the time of all.
Result<SolveCost> estimate_cost(const Simplification& simplification, const SolveOptions& options);

struct SimplificationCost {
  GameValue free;
  std::vector<GameValue> ways;

  BoundedEv loss(std::size_t way) const { return losses_against(free, ways)[way]; }
  std::size_t cheapest() const;
  double worst_exploitability() const;
};

// Solves one game at a time.
Result<SimplificationCost> price(const Simplification& simplification, const SolveOptions& options,
                                 const AfterIteration& after = {}, std::stop_token stop = {});

}  // namespace explorer::holdem
