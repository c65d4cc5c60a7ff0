#include "core/video_poker/practice/card_advice.hpp"

#include "core/video_poker/exact/given_deal.hpp"
#include "core/video_poker/exact/hold_values.hpp"

namespace explorer::video_poker {

CardAdvice card_advice(const HoldKinds& kinds, const StrategyCard& card, const FiveCards& cards) {
  const Deck& deck = kinds.game().deck;
  const GivenDeal given(kinds.analysis().values().tables(), deck, cards);
  const auto holds_like = [&](const HoldKind& listed, bool by_name_alone) {
    const HoldKind plain = listed.without_penalties();
    std::vector<Hold> holds;
    for (Hold hold = 0; hold < kHoldCount; ++hold) {
      const HoldKind& kind = kinds.all()[kinds.find(given.deal(), hold)];
      if ((by_name_alone ? kind.group == plain.group : kind == plain) &&
          (listed == plain || kinds.discards(given.deal(), hold).allow(listed.group)))
        holds.push_back(given.as_given(hold));
    }
    return holds;
  };

  Hold wilds = 0;
  for (std::size_t place = 0; place < cards.size(); ++place)
    wilds |= deck.is_wild(cards[place]) ? 1U << place : 0;
  CardAdvice advice{kHoldSize[wilds]};
  for (const CardPlan::Line& line : card.plan.sections[advice.wilds]) {
    for (const HoldKind& kind : line) {
      if (holds_like(kind, false).empty()) continue;
      // A line that prints no details takes any hold of its name.
      advice.holds =
          holds_like(kind, card.sections[advice.wilds].lines[advice.line].details.empty());
      return advice;
    }
    ++advice.line;
  }
  advice.holds = {wilds};
  return advice;
}

}  // namespace explorer::video_poker
