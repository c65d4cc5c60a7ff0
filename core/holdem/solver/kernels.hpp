#pragma once

// The solver's hot loops, on the widest vectors that the CPU has up to eight floats. Decisions put
// a hand in each lane, and sweeps a row, so that any tree fills the lanes.

#include <stop_token>

#include "core/holdem/solver/boards.hpp"
#include "core/holdem/solver/schedule.hpp"
#include "core/holdem/solver/scratch.hpp"

namespace explorer::holdem {

struct Pass {
  enum class Goal : std::uint8_t {
    train,          // Update the player's regrets and the opponent's average strategy.
    best_response,  // Value the player's best reply to the opponent's average.
    evaluate,       // Value average against average.
  };
  Goal goal = Goal::train;
  Player player = kOop;
  Rates rates;  // For training.

  bool is_inspected = false;  // Its rows are read afterwards, as an evaluation's always may be.

  bool needs_reach(Player of) const {
    return of != player || goal == Goal::evaluate || is_inspected;
  }
};

// How a street joins the one before it, in rows of the street's own hands.
struct Entry {
  PerPlayer<const float*> reach{};
  float* values = nullptr;  // `chance` times the result is added.
  float chance = 1;
};

struct Work {
  const Board& board;
  const Bundle& bundle;
  const Entry& entry;
  const Scratch& rows;
  const Pass& pass;
  const std::stop_token& stop;  // A stop leaves the rows unfinished, and the regrets as they were.
};

// Fills the rows of reach that the pass needs, from the entry down.
void spread_reach(const Work& work);
// Fills `met`, and on the river `closed`.
void sweep_hands(const Work& work);
// Adds to `closed` where a turn ends all-in.
void settle_all_ins(const Work& work);
// Takes the values from the last decisions up to the entry.
void back_up_values(const Work& work);

struct StoredRegrets {
  std::byte* data = nullptr;
  Precision precision = Precision::full;
};
// `count` is a whole number of blocks.
void convert_regrets(StoredRegrets from, StoredRegrets to, std::size_t count);

}  // namespace explorer::holdem
