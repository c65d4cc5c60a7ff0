#pragma once

// A small decision tree from a turn's factors to how it is bet (Breiman and others, "Classification
// and Regression Trees", 1984). docs/studies.md has its method.

#include "core/holdem/study/pool.hpp"

namespace explorer::holdem {

struct RuleOfThumb {
  static constexpr int kMostLeaves = 8;

  struct Condition {
    AnyFactor factor;
    bool holds = true;
  };

  // Every turn is in just one.
  struct Leaf {
    std::vector<Condition> conditions;
    double share = 0;  // Of the turns.
    double bet_frequency = 0;
    double usual_size = 0;        // The most frequent bet, in percent of the pot.
    double mean_size = 0;         // Of the bets that are made.
    std::vector<double> bet_mix;  // Over the pool's bets.

    std::string rule() const;  // "flush and not over"
  };

  // How near a prediction comes, on flops that it was not fitted on.
  struct Score {
    double frequency_miss = 0;  // The mean distance from a turn's frequency of betting.
    double size_hits = 0;  // How often its usual size is the turn's own, by frequency of betting.
    double squared_miss = 0;  // Over the check and every size.
  };
  struct HeldOut {
    Score with_rule;
    Score without;  // One mix for every turn.

    double explained() const { return 1 - with_rule.squared_miss / without.squared_miss; }
  };

  // In the tree's order, so a turn is in the first whose positive conditions it meets.
  std::vector<Leaf> leaves;
  std::optional<HeldOut> held_out;  // None with too few flops, or if every turn is bet alike.
};

// None if no turn has bets.
std::optional<RuleOfThumb> fit_rule_of_thumb(const Pool& pool);

}  // namespace explorer::holdem
