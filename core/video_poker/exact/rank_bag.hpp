#pragma once

// Cards with their suits left out. A pay line sees no more of a hand than its ranks and whether it
// is of one suit, so every table is numbered by these.

#include <cstdint>
#include <span>
#include <vector>

#include "core/video_poker/game.hpp"
#include "core/video_poker/hold.hpp"

namespace explorer::video_poker {

// n choose k, for n up to 54 and k up to 5.
inline constexpr auto kChoose = [] {
  std::array<std::array<int, 6>, kDeckSize + 3> table{};
  for (std::size_t n = 0; n < table.size(); ++n) {
    table[n][0] = 1;
    for (int k = 1; n > 0 && k < 6; ++k) table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
  }
  return table;
}();

// The number of cards in each hold. std::popcount is a call on CPUs that a release must run on.
inline constexpr auto kHoldSize = [] {
  std::array<int, kHoldCount> sizes{};
  for (Hold hold = 0; hold < kHoldCount; ++hold) sizes[hold] = std::popcount(hold);
  return sizes;
}();

// The jokers count as a rank above the ace.
inline constexpr int kJokerRank = kRankCount;

inline int cards_of_rank(const Deck& deck, int rank) {
  return rank == kJokerRank ? deck.jokers : kSuitCount;
}
inline bool is_wild_rank(const Deck& deck, int rank) {
  return rank == kJokerRank || (deck.deuces_wild && rank == index_of(Rank::two));
}

// Up to five ranks, which may repeat.
class RankBag {
 public:
  // Bags are numbered from 0, the smaller first.
  static constexpr int first_of_size(int size) {
    return size == 0 ? 0 : kChoose[kJokerRank + size][size - 1];
  }
  // Those that a deck can deal, the smaller first.
  static std::vector<RankBag> all(const Deck& deck);

  RankBag() = default;
  explicit RankBag(std::span<const Card> cards);

  int size() const { return size_; }
  std::span<const std::uint8_t> ranks() const { return {ranks_.data(), size_}; }  // Rising.
  int count(int rank) const;
  RankBag with(int rank) const;

  int number() const;
  // Of each hold's part of five ranks.
  std::array<std::uint16_t, kHoldCount> hold_numbers() const;

 private:
  std::array<std::uint8_t, 5> ranks_{};
  std::uint8_t size_ = 0;
};

}  // namespace explorer::video_poker
