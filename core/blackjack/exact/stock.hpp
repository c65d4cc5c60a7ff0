#pragma once

#include "core/blackjack/shoe.hpp"

namespace explorer::blackjack {

// The cards that a round draws from: a shoe, or the mean of many shoes.
struct Stock {
  enum class Kind : std::uint8_t {
    finite,
    infinite,
    // Counts are fractions. Every chance is a polynomial in the counts, and is taken as it stands
    // even where a hand overdraws a value, so that results are smooth from one mean to the next.
    mean,
  };

  PerValue<double> counts;
  int size = 0;
  Kind kind = Kind::finite;

  explicit Stock(const Shoe& shoe)
      : size(shoe.size()), kind(shoe.infinite ? Kind::infinite : Kind::finite) {
    for (const Value card : kValues) counts[card] = shoe.counts[card];
  }

  int depletion() const { return kind == Kind::infinite ? 0 : 1; }  // By one draw.

  Stock without(Value card, int copies) const {
    Stock rest = *this;
    rest.counts[card] -= depletion() * copies;
    rest.size -= depletion() * copies;
    return rest;
  }
};

}  // namespace explorer::blackjack
