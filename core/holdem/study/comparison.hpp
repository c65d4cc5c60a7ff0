#pragma once

#include "core/holdem/study/regression.hpp"

namespace explorer::holdem {

// Two regressions on the same terms: of two textures, or of two studies.
struct Comparison {
  struct Difference {
    AnyFactor factor;
    std::optional<double> size;    // The first side's estimate less the second's, if both have one.
    std::optional<double> margin;  // Half of its 95% interval, if both have enough flops.
  };

  std::array<Regression, 2> sides;
  // For each term after the intercept. Empty for a measure that a side lacks.
  EnumArray<Measure, std::vector<Difference>, kMeasures.size()> differences;
};

// A flop that is on both sides moves both estimates, and the intervals allow for that.
Comparison compare(Regression first, Regression second);

}  // namespace explorer::holdem
