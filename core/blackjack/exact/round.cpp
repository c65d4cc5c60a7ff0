#include "core/blackjack/exact/round.hpp"

#include <algorithm>

namespace explorer::blackjack {

bool Round::can_deal(const Hand& hand) const {
  if (stock_.kind == Stock::Kind::mean || hand.size() <= scarcest_) return true;
  return std::ranges::all_of(kValues, [&](Value card) {
    return hand.count(card) == 0 || (stock_.counts[card] > 0 && left(hand, card) >= 0);
  });
}

double Round::deal_chance(const Hand& hand) const {
  double chance = 1;
  Hand dealt;
  for (const Value card : kValues) {
    for (int copy = 1; copy <= hand.count(card); ++copy) {
      if (!can_draw(dealt, card)) return 0;
      chance *= draw_chance(dealt, card) * (dealt.size() + 1) / copy;
      dealt = dealt.with(card);
    }
  }
  return chance;
}

// An early surrender loses half against a dealer blackjack, and a late one the whole bet.
double Round::surrender_value(const Hand& hand) const {
  const double blackjack = dealer_blackjack_chance(hand);
  const double ev = rules_.surrender == Surrender::early ? -0.5 : -0.5 * (1 + blackjack);
  return ev + (1 - counted_chance(hand));
}

}  // namespace explorer::blackjack
