#pragma once

// What a card is worth, exactly: off the top of the shoe, and without its indices.

#include "core/blackjack/exact/split.hpp"
#include "core/blackjack/setup.hpp"
#include "core/blackjack/strategy/strategy.hpp"

namespace explorer::blackjack {

// The strategy must outlive it.
Chooser chooser_of(const Strategy& strategy, Value upcard, int count = 0);

// The mean over the first two cards, of `value_of(hand)` in the sense of round.hpp, as an EV.
template <typename ValueOf>
double mean_first_deal(const Round& round, ValueOf value_of) {
  double mean = 0;
  for (const Hand& hand : first_deals()) {
    if (!round.can_deal(hand)) continue;
    const double lost = hand.is_blackjack() ? 0 : 1 - round.counted_chance(hand);
    mean += round.deal_chance(hand) * (value_of(hand) - lost);
  }
  return mean;
}

struct ChangedCell {
  CardCell cell;
  double cost = 0;  // Of this change alone, in bets a round.
};

struct StrategyValue {
  double ev = 0;
  double basic_ev = 0;
  std::vector<ChangedCell> changes;  // From the basic card, the costliest first.

  double cost() const { return basic_ev - ev; }
};

// The setup must be one that `analyze` takes.
Result<StrategyValue> strategy_value(const Setup& setup, const Strategy& strategy,
                                     const Strategy& basic, std::stop_token stop = {});

}  // namespace explorer::blackjack
