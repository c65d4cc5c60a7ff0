#include "core/video_poker/exact/suitings.hpp"

#include <algorithm>
#include <optional>
#include <set>

namespace explorer::video_poker {
namespace {

template <typename Test>
Hold places_of(const RankBag& bag, Test test) {
  Hold places = 0;
  for (int place = 0; const int rank : bag.ranks()) places |= (test(rank) ? 1U : 0U) << place++;
  return places;
}
Hold wild_places(const Deck& deck, const RankBag& bag) {
  return places_of(bag, [&](int rank) { return is_wild_rank(deck, rank); });
}
Hold royal_places(const RankBag& bag) {
  return places_of(bag, [](int rank) { return (kStraights.back() >> rank & 1U) != 0; });
}

// Two bits of `choice` give each card's suit. None if that is no deal, or not in rising order.
std::optional<FiveCards> with_suits(const Deck& deck, const RankBag& bag, unsigned choice) {
  FiveCards cards;
  for (std::size_t place = 0; place < cards.size(); ++place, choice /= kSuitCount) {
    cards[place] = Card(bag.ranks()[place] * kSuitCount + static_cast<int>(choice % kSuitCount));
    if (cards[place].index() >= deck.size() || (place > 0 && cards[place] <= cards[place - 1]))
      return std::nullopt;
  }
  return cards;
}

// Equal for deals that play alike: each suit's ranks, in no order of suits.
std::uint64_t likeness(const Deck& deck, const FiveCards& cards) {
  std::array<std::uint16_t, kSuitCount> suits{};
  for (const Card card : cards) {
    if (!deck.is_wild(card))
      suits[index_of(card.suit())] |= static_cast<std::uint16_t>(mask_of(card.rank()));
  }
  std::ranges::sort(suits);
  return std::bit_cast<std::uint64_t>(suits);
}

}  // namespace

Suiting::Suiting(const Deck& deck, const FiveCards& cards) {
  const RankBag ranks(cards);
  const Hold wilds = wild_places(deck, ranks);
  const Hold royal_cards = royal_places(ranks);
  for (std::size_t place = 0; place < cards.size(); ++place) {
    suits[place] = static_cast<std::uint8_t>(cards[place].index() % kSuitCount);
    parts[suits[place]] |= static_cast<std::uint8_t>(1U << place & ~wilds);
  }
  std::ranges::sort(parts, {}, [&](Hold part) { return kHoldSize[part & royal_cards]; });
  std::ranges::transform(parts, royal_holds.begin(), [&](Hold part) { return part & royal_cards; });
  suits_without_royal_cards = static_cast<int>(std::ranges::count(royal_holds, 0));
  for (Hold hold = 0; hold < kHoldCount; ++hold) {
    const auto holds_it = [&](Hold part) { return (hold & ~wilds & ~part) == 0; };
    is_suited[hold] = std::ranges::any_of(parts, holds_it) ? 1 : 0;
  }
}

Suitings::Suitings(const Deck& deck, const RankBag& ranks)
    : wilds(wild_places(deck, ranks)), royal_cards(royal_places(ranks)) {
  constexpr unsigned kChoices = 1U << 10U;
  std::vector<std::uint64_t> seen;
  std::set<Hold> different_parts;
  for (unsigned choice = 0; choice < kChoices; ++choice) {
    const std::optional<FiveCards> cards = with_suits(deck, ranks, choice);
    if (!cards) continue;
    const std::uint64_t look = likeness(deck, *cards);
    if (const auto alike = std::ranges::find(seen, look); alike == seen.end()) {
      seen.push_back(look);
      const Suiting& suiting = all.emplace_back(deck, *cards);
      different_parts.insert(suiting.parts.begin(), suiting.parts.end());
      for (Hold hold = 0; hold < kHoldCount; ++hold)
        suited_holds[all.size() - 1] |= std::uint64_t{suiting.is_suited[hold]} << hold;
    } else {
      ++all[alike - seen.begin()].copies;
    }
  }
  parts.assign(different_parts.begin(), different_parts.end());
}

unsigned Suitings::key(const Deck& deck, const RankBag& ranks) {
  unsigned key = royal_places(ranks);
  for (int before = -1; const int rank : ranks.ranks()) {
    key = 4 * key + (rank == kJokerRank         ? 3
                     : is_wild_rank(deck, rank) ? 2
                     : rank == before           ? 1
                                                : 0);
    before = rank;
  }
  return key;
}

}  // namespace explorer::video_poker
