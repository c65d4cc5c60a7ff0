#pragma once

// The solver's hot loops, on the widest vectors that the CPU has up to eight floats.
//
// Every array is a number of rows, one for each sequence or stored average. A river's row holds a
// vector for each hand, with a betting line in each lane. An earlier street's holds a float a hand.

#include <cstdint>

#include "core/holdem/solver/betting_tree.hpp"

namespace explorer::holdem {

struct Pass {
  enum class Goal : std::uint8_t {
    train,          // Update the player's regrets and the opponent's average strategy.
    best_response,  // Value the player's best reply to the opponent's average.
    evaluate,       // Value average against average.
  };
  Goal goal = Goal::train;
  Player player = kOop;
  float keep_positive = 0;  // The discounts on regrets and on the average.
  float keep_negative = 0;
  float keep_average = 0;

  bool needs_reach(Player of) const { return of != player || goal == Goal::evaluate; }
};

// One player's rows in one tree.
struct Rows {
  std::size_t length = 0;
  float* regrets = nullptr;  // From sequence 1.
  float* averages =
      nullptr;              // The running mean of reach. The first branch's is what the rest leave.
  float* reach = nullptr;   // The chance of playing each sequence, times the hand's weight.
  float* values = nullptr;  // Counterfactual: weighted by the opponent's reach.
};

// One of a river's hands, in order of strength. The sweeps are free of branches because every sum
// that a hand needs has a place that is known beforehand: running sums over the opponent's hands
// fill slots 3i + 1 (all hands so far), 3i + 2 and 3i + 3 (those holding hand i's high or low
// card). Slot 0 is zero.
struct RiverHand {
  std::uint16_t turn_index;
  std::array<std::uint8_t, 2> cards;
  std::array<std::uint16_t, 2> earlier;  // In its own side's sums: the last slot of each card.
  // In the opponent's sums: for all hands, then for each card.
  std::array<std::uint16_t, 3> weaker;
  std::array<std::uint16_t, 3> no_stronger;
  std::array<std::uint16_t, 2> all;  // For each card only.
  std::int16_t twin;
};

struct RiverWork {
  const BettingTree& tree;
  PerPlayer<std::span<const RiverHand>> hands;
  PerPlayer<Rows> rows;
  PerPlayer<const float*> turn_reach;  // A vector for each of the turn's hands.
  float* turn_values;                  // Likewise; `chance` times the result is added.
  float chance;
  float* sums;  // Scratch for 3 vectors a hand, and 53 more.
};

int vector_width();

// Fills a player's reach from row 0 down.
void spread_reach(const BettingTree& tree, Player player, const Rows& rows, const Pass& pass);
// Folds the values of pass.player from the endings up to row 0.
void back_up_values(const BettingTree& tree, const Rows& rows, const Pass& pass);
// Both, with the river's folds and showdowns in between.
void pass_river(const RiverWork& work, const Pass& pass);

// values[h] += scale * sum of margins[h][o] * reach[o], with rows of `length`.
void add_margins(const std::int8_t* margins, const float* reach, std::size_t length, float scale,
                 std::span<float> values);

}  // namespace explorer::holdem
