#pragma once

// All that a solve keeps: regrets and average strategies, for each board that is solved.

#include <stop_token>

#include "core/holdem/solver/all_ins.hpp"
#include "core/holdem/solver/buffer.hpp"
#include "core/holdem/solver/plan.hpp"
#include "core/holdem/solver/sweep_table.hpp"

namespace explorer::holdem {

// Of the river's regrets, which are nearly half of a solve's memory in full.
enum class Precision : std::uint8_t { full, half };

constexpr std::size_t bytes_per_regret(Precision precision) {
  return precision == Precision::full ? 4 : 2;
}

// A decision's stored rows are interleaved by blocks of hands, so that they are read as one stream.
constexpr std::size_t stored_index(std::size_t hand, int row, int rows) {
  return (hand / kBlock * rows + row) * kBlock + hand % kBlock;
}

// Rows are fetched this far ahead at most, and each buffer has room for that past its end.
inline constexpr std::size_t kMostFetchedBytes = 150'000;

// The locks on one decision: a row of 1 for each free hand, then a row of each move's locked share.
struct LockRows {
  NodeId node{};
  Buffer rows;
};

// What a turn shares with its rivers, whose rows have the same hands in the same order.
struct BoardHands {
  Matchup matchup;
  Symmetry symmetry;
  PerPlayer<Symmetry::Orbits> orbits;
  PerPlayer<std::vector<int>> flop_indices;  // Of each hand, after a flop.

  std::size_t length(Player player) const { return padded(matchup.hands[player].size()); }
};

struct Board {
  Street street = Street::flop;
  Card card;         // The one dealt, if this is not the root.
  float chance = 1;  // With the cards that it stands for.
  std::shared_ptr<const BoardHands> hands;
  PerPlayer<SweepTable> tables;  // By the player being valued.
  PerPlayer<Losses> losses;      // On a turn that has all-ins.
  std::vector<LockRows> locks;
  Precision precision = Precision::full;
  PerPlayer<std::byte*> regrets{};
  PerPlayer<float*> averages{};  // The running mean of reach.
  std::vector<Board> next;       // By card.

  const Board& after(Card dealt) const;
};

struct Footprint {
  std::size_t river_regrets = 0;  // How many.
  std::size_t other_bytes = 0;

  std::size_t bytes(Precision precision) const {
    return river_regrets * bytes_per_regret(precision) + other_bytes;
  }
};

class Boards {
 public:
  // A stop leaves it unfinished.
  Boards(const Game& game, const Plan& plan, Precision precision, std::stop_token stop);
  static Footprint footprint(const Game& game, const Plan& plan);

  const Board& root() const { return root_; }
  Precision precision() const { return precision_; }
  // For a while it holds the regrets in both precisions.
  void widen_regrets(const Plan& plan);

  // The root, and then each card's board followed by those after it.
  std::vector<const Board*> all() const;

 private:
  void place_regrets(const Plan& plan);

  Board root_;
  Precision precision_;
  Buffer regrets_;
  Buffer averages_;
};

}  // namespace explorer::holdem
