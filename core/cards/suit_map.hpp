#pragma once

#include <algorithm>
#include <vector>

#include "core/cards/card_set.hpp"

namespace explorer {

// A renaming of the four suits.
struct SuitMap {
  std::array<Suit, kSuitCount> to = kSuits;

  Card operator()(Card card) const { return {card.rank(), to[index_of(card.suit())]}; }
  bool keeps(CardSet cards) const {
    return std::ranges::all_of(
        kSuits, [&](Suit suit) { return cards.ranks(suit) == cards.ranks(to[index_of(suit)]); });
  }

  SuitMap inverse() const {
    SuitMap back;
    for (const Suit suit : kSuits) back.to[index_of(to[index_of(suit)])] = suit;
    return back;
  }

  // All 24, the one that changes nothing first.
  static std::vector<SuitMap> all() {
    std::vector<SuitMap> maps;
    SuitMap map;
    do {
      maps.push_back(map);
    } while (std::ranges::next_permutation(map.to).found);
    return maps;
  }
};

}  // namespace explorer
