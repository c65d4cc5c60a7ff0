#pragma once

// Plays a counted game for many rounds. docs/counting.md gives the method.

#include <stop_token>

#include "core/blackjack/simulation/seat.hpp"
#include "core/common/numbers.hpp"

namespace explorer::blackjack {

class Simulation {
 public:
  static constexpr Limits kRoundLimits{1000, 1e11, true};
  static constexpr Limits kSeedLimits{0, 1e15, true};
  static constexpr std::int64_t kUsualRounds = 100'000'000;
  static constexpr std::uint64_t kUsualSeed = 1;

  // Refuses a shoe or tags past what its whole numbers hold.
  static Result<void> check(const CountedTable& table);
  // The table must pass `check`.
  Simulation(const CountedTable& table, const SimulatedPlayer& player, std::uint64_t seed);

  // Plays whole shoes until it has at least this many rounds. What it then holds does not depend on
  // the threads, nor but for rounding on the steps taken to get there.
  void play_to(std::int64_t rounds, std::stop_token stop = {});
  Tallies tallies() const;

 private:
  struct Batch {
    Shuffler shuffler;
    std::vector<CountTallies> by_depth;
    std::int64_t rounds = 0;
    std::int64_t shoes = 0;
    std::int64_t deep_shoes = 0;  // Those played past the table's penetration.
  };

  void play_batch(Batch& batch, std::int64_t rounds, std::stop_token stop) const;

  CountedTable table_;
  Seat seat_;
  std::vector<Batch> batches_;
};

}  // namespace explorer::blackjack
