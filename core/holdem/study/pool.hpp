#pragma once

#include <span>

#include "core/holdem/study/model.hpp"
#include "core/holdem/study/study_flop.hpp"

namespace explorer::holdem {

// The turns of the flops that a model keeps. Many have the same factors, and share a pattern.
struct Pool {
  using Pattern = std::bitset<kFactorCount + OwnFactor::kMost>;  // By place among `factors`.

  Pool(std::span<const StudyFlop* const> offered, const Model& model);

  // Calls `visit(flop's index, row, pattern's index)`.
  template <typename Visitor>
  void visit_rows(Visitor visit) const {
    auto pattern = row_patterns.begin();
    for (int flop = 0; flop < std::ssize(flops); ++flop) {
      for (const TurnRow& row : flops[flop]->table.rows) visit(flop, row, *pattern++);
    }
  }

  std::vector<AnyFactor> factors;
  std::vector<const StudyFlop*> flops;
  std::vector<Measures> means;
  std::vector<Flop> classes;  // Each flop's, among those that differ only by suit.
  std::vector<int> row_patterns;
  std::vector<Pattern> patterns;

  // Sizes are pooled to the nearest percent, since an all-in's share of the pot varies.
  std::vector<double> bets;
  std::vector<std::vector<int>> bet_places;  // Of each flop's sizes, among those.
};

}  // namespace explorer::holdem
