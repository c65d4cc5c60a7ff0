#pragma once

// The edge at each count, and the counts at which plays change. docs/counting.md gives the method.

#include <stop_token>

#include "core/blackjack/betting/ramp.hpp"
#include "core/blackjack/strategy/strategy.hpp"

namespace explorer::blackjack {

struct CountPoint {
  int count = 0;
  double overall_ev = 0;    // By the count before the round, with every index but insurance.
  double insurance_ev = 0;  // By the count when it is offered.
  Shoe shoe;                // A typical one, in whole cards.
  double exact_count = 0;   // Of that shoe.
};

// The count from which an action gains, or up to which it does.
struct CountIndex {
  std::optional<CardCell> cell;   // None for insurance.
  Action action = Action::stand;  // What is taken up or given up. Standing's opposite is hitting.
  bool is_taken_above = true;
  Action instead = Action::hit;
  double crossing = 0;
  int whole = 0;  // The lowest floored count on the upper side.
  // What knowing it adds to a round, for each unit bet at each of `kAllCounts`.
  std::array<double, kAllCounts.size()> gains{};

  Action above() const { return is_taken_above ? action : instead; }
  Action below() const { return is_taken_above ? instead : action; }
  double gain(const Ramp& ramp) const;  // In units a round.
  bool is_on(const Strategy& card) const;
};

struct CountTable {
  CountedTable table;               // In whole decks.
  Strategy basic;                   // Of the shoe that was given.
  std::vector<CountPoint> points;   // Counts with no playable shoe are left out.
  std::vector<CountIndex> indices;  // Within the usual counts.

  const CountIndex* insurance() const;
  // Whether some hands of the index's cell surrender, so that it is only for the others.
  bool yields_to_surrender(const CountIndex& index) const;
};

// For all but the basic card, the table's shoe only gives the number of decks, to the nearest whole
// one.
Result<CountTable> count_table(const CountedTable& table, std::stop_token stop = {});

struct RankedIndex {
  const CountIndex* index = nullptr;
  double gain = 0;
  double gain_so_far = 0;  // With all the better ones.
  double share_so_far = 0;
};

// The order to learn them in. They point into the table.
std::vector<RankedIndex> ranked_indices(const CountTable& counts, const Ramp& ramp);

struct LearntGain {
  double learnt = 0;
  double rest = 0;

  double share() const { return learnt + rest > 0 ? learnt / (learnt + rest) : 1; }
};

LearntGain learnt_gain(const std::vector<RankedIndex>& ranked, const Strategy& card);

inline constexpr int kUsualIndices = 18;
inline constexpr int kMostIndices = 1000;

// The card with the best `number` of indices. A cell that differs from the basic card takes none.
Strategy with_best_indices(const Strategy& card, const CountTable& counts, const Ramp& ramp,
                           int number);

}  // namespace explorer::blackjack
