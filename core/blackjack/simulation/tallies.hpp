#pragma once

#include <vector>

#include "core/blackjack/counting/counter.hpp"

namespace explorer::blackjack {

// Of rounds played for one unit each.
struct Tally {
  double rounds = 0;
  double win = 0;
  double squares = 0;

  Tally& operator+=(const Tally& other) {
    rounds += other.rounds;
    win += other.win;
    squares += other.squares;
    return *this;
  }
  bool operator==(const Tally&) const = default;
};

// By the count before the round, from the lowest of `kAllCounts`.
using CountTallies = std::array<Tally, kAllCounts.size()>;

// What a simulation saw. It serves every ramp, and several penetrations.
struct Tallies {
  // Each holds whole shoes, so they are independent of each other though a shoe's rounds are not.
  static constexpr int kBatches = 128;

  struct Depth {
    int penetration = 0;
    std::vector<CountTallies> batches;  // Of the rounds that it lets begin.
    CountRange met = kAllCounts;        // No round had a count beyond these.
  };

  CountedTable table;
  std::vector<Depth> depths;  // From the shallowest.

  const Depth& played() const {
    return *std::ranges::find(depths, table.penetration, &Depth::penetration);
  }
};

}  // namespace explorer::blackjack
