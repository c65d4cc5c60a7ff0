#pragma once

// What each board factor is worth: the pooled deltas of many flops, fitted on the factors.

#include <span>

#include "core/holdem/study/study_flop.hpp"
#include "core/stats/least_squares.hpp"

namespace explorer::holdem {

// An empty field lets every flop through.
struct FlopFilter {
  std::optional<bool> paired;
  std::optional<int> suits;
  std::optional<bool> connected;  // Two hole cards can make a straight.
  std::optional<Rank> high_card;

  bool keeps(const Flop& flop, bool wheel) const;
  bool operator==(const FlopFilter&) const = default;
};

struct Model {
  // `under` is the baseline, and `pair` is the sum of `top`, `mid` and `bot`.
  static constexpr FactorSet kUsualTerms{
      Factor::over, Factor::top,     Factor::top_mid,  Factor::mid,   Factor::mid_bot,
      Factor::bot,  Factor::connect, Factor::straight, Factor::flush, Factor::rag};

  FactorSet terms = kUsualTerms;
  FactorRules rules;
  FlopFilter filter;

  bool operator==(const Model&) const = default;
};

struct Term : stats::Coefficient {
  std::optional<Factor> factor;  // None for the intercept.

  std::string name() const { return factor ? to_string(*factor) : "intercept"; }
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
};

struct Regression {
  int rows = 0;
  int flops = 0;
  EnumArray<Measure, std::optional<Fit>, kMeasures.size()>
      fits;  // Empty for a measure that no row has.
  std::vector<Message> warnings;

  // Each factor's mean frequency of each bet; empty for a factor that no card with bets has.
  std::vector<double> bets;
  EnumArray<Factor, std::vector<double>, kFactorCount> bet_mixes;
};

Regression regress(std::span<const StudyFlop* const> flops, const Model& model);

// The largest effects that chance does not explain, as plain sentences.
std::vector<Message> findings(const Fit& fit, Measure measure);

}  // namespace explorer::holdem
