#pragma once

// Takes a pass through the boards: down each street, on to every next card, and back up.

#include <tbb/enumerable_thread_specific.h>

#include <functional>

#include "core/holdem/solver/kernels.hpp"

namespace explorer::holdem {

// One bundle's rows after a pass. They last until the next.
struct PassRows {
  const Board* board = nullptr;
  Entry entry;
  const Scratch* rows = nullptr;

  // A player's reach at a decision, and after its move that has this row.
  const float* reach_at(const Choice& choice, Player player) const;
  const float* reach_after(int row, Player player) const;
};

class Traversal {
 public:
  Traversal(const Game& game, const Plan& plan, const Boards& boards);
  static std::size_t bytes(const Game& game, const Plan& plan);

  // Called for each turn after a flop, on any thread, once its pass is done.
  using TurnVisitor = std::function<void(const PassRows&)>;

  // A stop leaves the values unfinished, and the regrets that would have needed them as they were.
  PassRows run(const Pass& pass, std::stop_token stop, const TurnVisitor& visit = {});
  // The player's EV in chips, after `run`.
  double mean_value(const PassRows& root, Player player) const;

  // Values just the bundle that these solved cards lead to, and what follows it.
  PassRows inspect(std::span<const Card> dealt, const Bundle& bundle, Pass::Goal goal,
                   Player player, std::stop_token stop);

 private:
  // For a board whose entry is not in the rows of the one before it.
  struct Room {
    Room(const StreetPlan& street, const StreetPlan& before, std::size_t most_hands);
    Entry entry() const { return {{reach[kOop].floats(), reach[kIp].floats()}, values.floats()}; }

    Scratch rows;
    PerPlayer<Buffer> reach;
    Buffer values;
  };

  enum class Threads : std::uint8_t { one, all };

  struct Run {
    Pass pass;
    std::stop_token stop;
    const TurnVisitor* visit = nullptr;
  };

  void play(const Board& board, const Bundle& bundle, const Entry& entry, const Scratch& rows,
            const Run& run, Threads threads);
  void play_turns(const Board& flop, const Scratch& rows, const Run& run);
  void play_rivers(std::span<const Board> rivers, const Scratch& turn, float* values,
                   const Run& run);
  void play_rivers_in_groups(const Board& turn, const Scratch& rows, const Run& run);
  Entry enter_turn(const Board& flop, const Scratch& flop_rows, const Board& turn, const Room& room,
                   const Pass& pass) const;
  const Bundle& only_bundle(const Board& board) const;
  std::size_t closed_floats(const Board& before, const Board& board, Player player) const;

  const Game& game_;
  const Plan& plan_;
  const Board& root_;
  std::size_t most_hands_;
  PerPlayer<Room> root_rooms_;  // By the player being valued.
  // What each room holds whole, so that looking into the first street again is free.
  PerPlayer<std::optional<Pass::Goal>> held_goals_;
  std::vector<Buffer> part_values_;  // Summed in order, so that threads change no result.
  tbb::enumerable_thread_specific<Room> turn_rooms_;
  tbb::enumerable_thread_specific<Room> river_rooms_;
};

}  // namespace explorer::holdem
