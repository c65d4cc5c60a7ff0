#pragma once

#include <optional>

#include "core/video_poker/analysis.hpp"

namespace explorer::video_poker {

// One line's place in an outcome table.
struct OutcomeShares {
  std::optional<double> one_in;  // None if it never comes.
  double of_return = 0;
  double of_variance = 0;
};

inline OutcomeShares shares_of(const Outcome& outcome, const OutcomeTable& table) {
  const auto share = [](double part, double whole) { return whole > 0 ? part / whole : 0; };
  return {outcome.count > 0 ? std::optional(1 / outcome.probability) : std::nullopt,
          share(outcome.return_part, table.expected_return),
          share(outcome.variance_part, table.variance)};
}

// That a hand pays anything.
inline double hit_chance(const OutcomeTable& table) {
  double chance = 0;
  for (const Outcome& outcome : table.outcomes) chance += outcome.pay > 0 ? outcome.probability : 0;
  return chance;
}

}  // namespace explorer::video_poker
