#pragma once

// What each board factor is worth: the pooled deltas of many flops, fitted on the factors.

#include <span>

#include "core/holdem/study/rule_of_thumb.hpp"
#include "core/holdem/study/subject.hpp"
#include "core/stats/least_squares.hpp"

namespace explorer::holdem {

struct Term : stats::Coefficient {
  std::optional<AnyFactor> factor;  // None for the intercept.

  std::string name() const { return factor ? factor_name(*factor) : "intercept"; }
  std::optional<Message> why_not_estimable() const;
};

struct Misfit {
  Flop flop;
  Card card;
  double delta = 0;
  double fitted = 0;
};

struct Fit {
  int rows = 0;
  int flops = 0;
  std::optional<double> r_squared;
  bool uses_clusters = false;  // For p-values and intervals.
  std::vector<Term> terms;
  std::vector<Misfit> worst;  // The cards that it fits worst, in order.
  std::vector<Flop> classes;  // Of its flops, in the order of the terms' influences.
};

// What the pooled turns that have one factor are like.
struct FactorShare {
  AnyFactor factor;
  // The user's terms that mark only such turns. The factor's own estimate is of the rest.
  OwnFactors inner_terms;
  int flops = 0;                // That have one of the rest.
  std::vector<double> bet_mix;  // Each bet's mean frequency; empty if no such turn has bets.
};

struct Regression {
  int rows = 0;
  int flops = 0;
  Subject subject;
  EnumArray<Measure, std::optional<Fit>, kMeasures.size()>
      fits;  // Empty for a measure that no row has.
  std::vector<Message> warnings;

  std::vector<double> bets;
  std::vector<FactorShare> shares;  // For each of the twelve factors, and then the user's.
  std::optional<RuleOfThumb> rule_of_thumb;

  const FactorShare& share_of(const AnyFactor& factor) const;
};

Regression regress(std::span<const StudyFlop* const> flops, const Model& model);

}  // namespace explorer::holdem
