#pragma once

#include <tbb/enumerable_thread_specific.h>

#include <functional>
#include <stop_token>

#include "core/holdem/solver/float_buffer.hpp"
#include "core/holdem/solver/kernels.hpp"
#include "core/holdem/solver/symmetry.hpp"

namespace explorer::holdem {

// One thread's room for working on a river. It is small enough to stay in the cache.
struct RiverScratch {
  PerPlayer<FloatBuffer> reach;
  FloatBuffer values;
  FloatBuffer sums;
};

// What all the streets of one solver share.
struct SolverContext {
  SolverContext(GamePlan game_plan, const Matchup& root);
  static std::size_t scratch_bytes(const GamePlan& plan, const Matchup& root);

  GamePlan plan;
  tbb::enumerable_thread_specific<RiverScratch> scratch;
};

// Every river after one turn, for all the betting lines that reach it.
class Rivers {
 public:
  struct River {
    Card card;
    float chance = 1;  // With the cards that it stands for.
    PerPlayer<std::vector<RiverHand>> hands;
    FloatBuffer state;  // For each tree and player: the regrets, then the averages.
  };

  // A matchup that already has five cards is its own one river.
  Rivers(SolverContext& context, const Matchup& turn, const Symmetry& symmetry, bool in_parallel,
         std::stop_token stop);
  static std::size_t bytes(const GamePlan& plan, const Matchup& turn, const Symmetry& symmetry);

  // Reads the turn's reach at the end of each line, and adds to its values there. `alongside` is
  // other work on those values, done first or on a thread that would else wait.
  void run(const Pass& pass, const PerPlayer<Rows>& turn, const std::function<void()>& alongside,
           std::stop_token stop);

  // Runs one river's tree and returns its rows, which last until this thread's next run.
  PerPlayer<Rows> run_one(const River& river, int tree, const Pass& pass,
                          const PerPlayer<Rows>& turn);
  const River& find(Card card) const;

 private:
  // Rivers are summed in fixed groups, so that the result does not depend on the threads.
  static constexpr int kGroups = 15;

  void gather_lines(int tree, const Pass& pass, const PerPlayer<Rows>& turn);
  RiverWork work_for(const River& river, int tree, RiverScratch& scratch, float* turn_values) const;

  SolverContext& context_;
  PerPlayer<std::size_t> turn_hands_;
  std::vector<River> rivers_;
  PerPlayer<FloatBuffer> line_reach_;
  std::vector<FloatBuffer> line_values_;  // By group.
};

}  // namespace explorer::holdem
