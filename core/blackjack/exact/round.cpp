#include "core/blackjack/exact/round.hpp"

#include <algorithm>

namespace explorer::blackjack {

bool Round::can_deal(const Hand& hand) const {
  return std::ranges::all_of(kValues, [&](Value card) {
    return hand.count(card) == 0 || (shoe_.counts[card] > 0 && left(hand, card) >= 0);
  });
}

double Round::deal_chance(const Hand& hand) const {
  double chance = 1;
  Hand dealt;
  for (const Value card : kValues) {
    for (int copy = 1; copy <= hand.count(card); ++copy) {
      chance *= draw_chance(dealt, card) * (dealt.size() + 1) / copy;
      if (chance <= 0) return 0;
      dealt = dealt.with(card);
    }
  }
  return chance;
}

StandChances Round::stand_chances(const Hand& hand, const DealerTotals& dealer) const {
  StandChances chances{.win = 1 - dealer_blackjack_chance(hand)};
  const int mine = hand.total() - 17;
  for (int total = std::max(0, mine); total < std::ssize(dealer); ++total)
    chances.win -= dealer[total];
  if (mine >= 0) chances.push = dealer[mine];
  return chances;
}

}  // namespace explorer::blackjack
