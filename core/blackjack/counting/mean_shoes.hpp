#pragma once

// What each action is worth at any count, with no simulation.
//
// Given the count, the mean of the unseen cards is the full shoe with each value's share moved in
// proportion to its tag. The exact engine values a few such mean shoes, and a polynomial in the
// richness joins them. docs/counting.md gives the method.

#include <stop_token>

#include "core/blackjack/counting/counter.hpp"
#include "core/blackjack/exact/stock.hpp"
#include "core/blackjack/strategy/strategy.hpp"

namespace explorer::blackjack {

// The shoe with its shares moved to a richness, and its size kept.
Stock mean_stock(const Counter& counter, const Shoe& shoe, double richness);

// A value as a function of the richness of the cards that are drawn from.
class CountCurve {
 public:
  static constexpr std::array kRichnesses = {-0.34, -0.17, 0.0, 0.17, 0.34};
  using Samples = std::array<double, kRichnesses.size()>;

  CountCurve() = default;
  // With the rest of the hand played as in a neutral shoe, and adapted to the richness.
  CountCurve(const Samples& by_card, const Samples& adapted);

  // Few unseen cards make the richness vary by `variance` about that of the whole shoe. The mean
  // over that spread must be the whole shoe's value, so the value at one richness lies lower by
  // half the variance times the curvature.
  double at(double richness, double variance) const;
  double by_card(double richness) const;

 private:
  Samples value_{};  // Coefficients, from the constant up.
  Samples by_card_{};
};

// A hand that comes up, with what it may do. Values are in the sense of round.hpp.
struct Meeting {
  Hand hand;
  Allowed allowed;
  CountRange counts;  // At which the card leads to it this often.
  double chance = 0;  // In a round, with this upcard.
  // By the richness of the shoe before the hand is dealt from it.
  EnumArray<Action, CountCurve, kActions.size()> values;
  CountCurve split_once;  // The action's own curve resplits whenever it may.

  // Of the allowed actions, as CountCurve::at takes its arguments.
  EnumArray<Action, double, kActions.size()> values_at(double richness, double variance) const;
};

struct UpcardCurves {
  std::vector<Meeting> meetings;
  CountCurve ev;  // Of the whole round, without insurance.
};

// For a table of whole decks. A card with indices adapts to the count by those, and one without by
// playing best. A stop leaves it unfinished.
UpcardCurves upcard_curves(const CountedTable& table, const Strategy& card, Value upcard,
                           std::stop_token stop);

// The whole cards closest to the mean of `unseen` cards at a count.
Shoe typical_shoe(const Counter& counter, const Shoe& full, double count, double unseen);

}  // namespace explorer::blackjack
