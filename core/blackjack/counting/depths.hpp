#pragma once

// How often each count comes up, over all the depths at which a round begins. At one depth the
// unseen cards are a sample of the shoe, so their richness is close to normal.

#include "core/blackjack/counting/counter.hpp"

namespace explorer::blackjack {

// One count, with certain cards of the round seen. All but the weight are means over the depths.
struct Occasion {
  double weight = 0;    // Its chance, for each unit of the count.
  double unseen = 0;    // Cards.
  double richness = 0;  // Of those.
  double variance = 0;  // Of the richness at such a depth.
  double count_before_round = 0;
};

class Depths {
 public:
  // Before the round, or with a hand and the upcard seen.
  explicit Depths(const CountedTable& table, const Hand& hand = {},
                  std::optional<Value> upcard = {});

  Occasion at(double count) const;
  // The richness that the shoe less the upcard must have, for the hand to leave it at `richness`.
  double richness_before(double richness) const;
  // The rounds whose count is floored to this one. The weights of all counts add up to about 1.
  struct Floored {
    double weight = 0;
    double mean_count = 0;
  };
  Floored floored(int count) const;
  // The lowest floored count whose rounds lie, on average, at or above a count.
  int floored_from(double count) const;

 private:
  static constexpr int kDepths = 8;

  double weight(int depth, double count) const;

  Counter counter_;
  int hand_size_;
  int seen_;
  int pool_;  // The shoe less the seen cards.
  double hand_poorness_ = 0;
  double seen_poorness_ = 0;
  std::array<double, kDepths> unseen_{};
};

}  // namespace explorer::blackjack
