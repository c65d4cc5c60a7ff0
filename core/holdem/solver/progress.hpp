#pragma once

#include "core/holdem/solver/schedule.hpp"

namespace explorer::holdem {

// How far a solve has come, and how far it is to go.
struct Progress {
  SolveOptions options;
  int iterations = 0;
  int next_check = kFirstCheck;
  Accuracy accuracy;  // At the last check.
};

}  // namespace explorer::holdem
