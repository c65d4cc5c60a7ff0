#pragma once

// The ways to give suits to five ranks, each once for all that differ only by a change of suits.

#include <cstdint>
#include <vector>

#include "core/video_poker/exact/rank_bag.hpp"

namespace explorer::video_poker {

struct Suiting {
  Suiting(const Deck& deck, const FiveCards& cards);

  std::array<std::uint8_t, 5> suits{};           // By card. A joker's says which joker it is.
  std::array<std::uint8_t, kSuitCount> parts{};  // Each suit's cards but the wild ones, as a hold.
  std::array<std::uint8_t, kHoldCount> is_suited{};  // 1 if a hold has at most one suit.
  // A royal can only come from holding all of a suit's royal cards and nothing else, or from
  // holding nothing when some suit has none. These are by suit, and the suits with fewer come
  // first.
  std::array<std::uint8_t, kSuitCount> royal_holds{};
  int suits_without_royal_cards = 0;
  int copies = 1;  // How many deals it stands for.
};

// What all ranks have in common that repeat alike, and are wild or royal in the same places.
struct Suitings {
  static constexpr std::size_t kMost = 51;  // Of five different ranks.
  static constexpr std::size_t kRoom = 56;  // For that many, in whole vectors.

  Suitings(const Deck& deck, const RankBag& ranks);
  // Equal for ranks with equal suitings.
  static unsigned key(const Deck& deck, const RankBag& ranks);

  Hold wilds = 0;
  Hold royal_cards = 0;
  std::vector<Suiting> all;
  std::array<std::uint64_t, kRoom> suited_holds{};  // Each one's `is_suited`, as bits.
  std::vector<Hold> parts;  // Every part that any of them has, the empty one too.
};

}  // namespace explorer::video_poker
