#pragma once

// What a study shows, in sentences that can each be quoted alone.

#include "core/holdem/study/comparison.hpp"

namespace explorer::holdem {

struct Finding {
  Message sentence;
  bool is_claim = false;  // Else it says why there is none, or no more.
};

// The effects that chance does not explain, the largest first. Never empty for a measure that was
// fitted.
std::vector<Finding> findings(const Regression& regression, Measure measure);

// Likewise for the effects that differ between two sides, which have these names.
std::vector<Finding> findings(const Comparison& comparison, Measure measure,
                              const std::array<Message, 2>& names);

}  // namespace explorer::holdem
