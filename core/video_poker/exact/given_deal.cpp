#include "core/video_poker/exact/given_deal.hpp"

#include "core/common/assert.hpp"

namespace explorer::video_poker {
namespace {

FiveCards in_rising_order(FiveCards cards, const Deck& deck) {
  std::ranges::sort(cards);
  EXPLORER_ASSERT(cards.back().index() < deck.size());
  return cards;
}

}  // namespace

GivenDeal::GivenDeal(const DrawTables& tables, const Deck& deck, const FiveCards& cards)
    : given_(cards),
      rising_(in_rising_order(cards, deck)),
      suiting_(deck, rising_),
      deal_(tables.make_group(RankBag(rising_)), suiting_) {}

Hold GivenDeal::as_given(Hold hold) const {
  Hold given = 0;
  for (const Card card : held_cards(rising_, hold))
    given |= 1U << (std::ranges::find(given_, card) - given_.begin());
  return given;
}

}  // namespace explorer::video_poker
