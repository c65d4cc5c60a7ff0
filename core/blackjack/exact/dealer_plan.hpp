#pragma once

// The dealer's chances as a polynomial in the shoe's counts.
//
// The chance of drawing a set of cards does not depend on their order, so the chance of a total is
// a sum over the sets that end on it: the orders in which the dealer could draw that set, times a
// product of falling factorials, over the falling factorial of the shoe's size. A plan lists those
// terms once for an upcard, and serves every shoe.

#include <cstdint>
#include <vector>

#include "core/blackjack/rules.hpp"

namespace explorer::blackjack {

struct DealerPlan {
  static constexpr int kMostDraws = 13;

  // products[0] is 1. Step i makes products[i + 1] = products[from] * (count of card - drawn).
  struct Step {
    std::uint16_t from;
    Value card;
    std::uint8_t drawn;
  };
  // orders * products[low] * products[high]. Parting a set into its low and high cards lets a
  // few dozen products serve a thousand sets.
  struct Term {
    double orders;
    std::uint16_t low;
    std::uint16_t high;
  };
  // The terms with one total and one number of draws, which share a denominator.
  struct Run {
    int total;
    int draws;
    std::vector<Term> terms;
  };

  std::vector<Step> steps;
  std::vector<Run> runs;  // Totals 17 to 21, without blackjack. Bust is what remains.

  static const DealerPlan& get(Value upcard, Soft17 soft17);
};

}  // namespace explorer::blackjack
