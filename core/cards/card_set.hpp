#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "core/cards/card.hpp"

namespace explorer {

// A set of ranks: bit 0 is the two, bit 12 the ace.
using RankMask = unsigned;

inline constexpr RankMask kAllRanks = 0x1FFF;
constexpr RankMask mask_of(Rank rank) { return 1U << index_of(rank); }

// The ten runs of five ranks, from the wheel (A-2-3-4-5) up to T-J-Q-K-A.
inline constexpr std::array<RankMask, 10> kStraights = {0x100F, 0x001F, 0x003E, 0x007C, 0x00F8,
                                                        0x01F0, 0x03E0, 0x07C0, 0x0F80, 0x1F00};

// A set of the 52 cards, with 16 bits a suit so that a suit's ranks are one shift away.
class CardSet {
 public:
  constexpr CardSet() = default;
  constexpr explicit CardSet(Card card)
      : bits_(std::uint64_t{mask_of(card.rank())} << (16 * index_of(card.suit()))) {}
  constexpr explicit CardSet(std::span<const Card> cards) {
    for (const Card card : cards) bits_ |= CardSet(card).bits_;
  }

  constexpr bool contains(Card card) const { return overlaps(CardSet(card)); }
  constexpr bool overlaps(CardSet other) const { return (bits_ & other.bits_) != 0; }
  constexpr int size() const { return std::popcount(bits_); }
  constexpr RankMask ranks(Suit suit) const {
    return static_cast<RankMask>(bits_ >> (16 * index_of(suit))) & kAllRanks;
  }
  constexpr RankMask ranks() const {
    return static_cast<RankMask>(bits_ | bits_ >> 16U | bits_ >> 32U | bits_ >> 48U) & kAllRanks;
  }

  constexpr CardSet operator|(CardSet other) const {
    other.bits_ |= bits_;
    return other;
  }
  constexpr CardSet operator|(Card card) const { return *this | CardSet(card); }
  constexpr bool operator==(const CardSet&) const = default;

 private:
  std::uint64_t bits_ = 0;
};

inline constexpr std::array kSuits = {Suit::clubs, Suit::diamonds, Suit::hearts, Suit::spades};

}  // namespace explorer
