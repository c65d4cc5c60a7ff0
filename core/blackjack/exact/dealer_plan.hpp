#pragma once

// The dealer's chances as a polynomial in the shoe's counts.
//
// The chance of drawing a set of cards does not depend on their order, so the chance of a total is
// a sum over the sets that end on it: the orders in which the dealer could draw that set, times a
// product of falling factorials, over the falling factorial of the shoe's size. A plan lists those
// terms once for an upcard, and serves every shoe.

#include <cstdint>
#include <span>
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
    int draws;
    int copies;  // Of the value that is left out, if any.
    std::size_t first;
    std::size_t size;
  };

  std::vector<Step> steps;
  std::vector<Term> terms;
  std::array<std::vector<Run>, 5>
      runs;  // Totals 17 to 21, without blackjack. Bust is what remains.
  int most_draws = 0;
  int most_copies = 0;

  static const DealerPlan& get(Value upcard, Soft17 soft17);

  std::span<const Term> terms_of(const Run& run) const {
    return std::span(terms).subspan(run.first, run.size);
  }
  // With one value's factors left out of the products, and its runs parted by how many it draws.
  DealerPlan without(Value card) const;
};

}  // namespace explorer::blackjack
