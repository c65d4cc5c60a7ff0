#pragma once

#include <memory>

#include "core/holdem/solver/rivers.hpp"

namespace explorer::holdem {

// The flop, or one turn: its betting, and all that follows it.
class Subgame {
 public:
  struct Turn {
    Card card;
    float chance = 0;
    PerPlayer<std::vector<int>> flop_indices;  // Of each of its hands.
    std::unique_ptr<Subgame> subgame;
  };

  // A stop leaves it unfinished. `is_root` gives its rivers the threads.
  Subgame(SolverContext& context, Matchup matchup, Symmetry symmetry, bool is_root,
          std::stop_token stop);
  static std::size_t bytes(const GamePlan& plan, const Matchup& matchup, const Symmetry& symmetry);

  // From the reach in row 0 to the values in row 0. A stop leaves the values unfinished, and the
  // regrets that would have needed them as they were.
  void run(const Pass& pass, std::stop_token stop);

  // Brings the reach down to one turn, and returns it ready to run.
  Subgame& enter(Card turn, const Pass& pass);

  const Matchup& matchup() const { return matchup_; }
  const Symmetry& symmetry() const { return symmetry_; }
  const BettingTree& tree() const { return tree_; }
  const PerPlayer<Rows>& rows() const { return rows_; }
  const std::vector<Turn>& turns() const { return turns_; }
  Rivers& rivers() { return *rivers_; }

  // The weight of all pairs of hands that reach the street, and the player's mean value over them.
  double pair_weight() const;
  double mean_value(Player player) const;

 private:
  void deal_turns(std::stop_token stop);
  void count_margins();
  void spread(const Pass& pass);
  void hand_down(const Turn& turn, const Pass& pass) const;
  void settle_endings(const Pass& pass);
  void run_turns(const Pass& pass, std::stop_token stop);

  SolverContext& context_;
  Matchup matchup_;
  Symmetry symmetry_;
  const BettingTree& tree_;

  PerPlayer<Symmetry::Orbits> orbits_;
  FloatBuffer memory_;
  PerPlayer<Rows> rows_;
  // For all-ins on the turn: the rivers that each hand wins, less those it loses, against each
  // other.
  PerPlayer<std::vector<std::int8_t>> margins_;
  std::vector<Turn> turns_;
  std::optional<Rivers> rivers_;
};

}  // namespace explorer::holdem
