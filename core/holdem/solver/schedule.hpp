#pragma once

#include "core/holdem/solver/solver.hpp"

namespace explorer::holdem {

// How one iteration learns.
struct Rates {
  float keep_positive = 0;  // The discounts on regrets.
  float keep_negative = 0;
  float average_share = 0;  // This iteration's part of the average strategy.
  float foresight = 0;  // How much of a decision's gain from its update its parent sees at once.
};

Rates rates_of(int iteration);

inline constexpr int kFirstCheck = 8;
// A measurement costs most of an iteration, so the next is when the target may first be met.
int iterations_to_next_check(const Accuracy& now, double target);

// From 0 to 1, by the iterations that are likely to be needed.
double share_done(const Accuracy& now, double target);

}  // namespace explorer::holdem
