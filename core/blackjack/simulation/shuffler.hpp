#pragma once

// Shuffles many shoes at once, one to a vector lane, and counts them as it goes. Each card is drawn
// by comparing a random number with what is left of each value, so no lane reads memory of its own.
// The random numbers are Blackman and Vigna's xoshiro128++.

#include <array>
#include <cstdint>
#include <vector>

#include "core/blackjack/shoe.hpp"

namespace explorer::blackjack {

inline constexpr int kShoesAtOnce = 32;
inline constexpr int kCardBits = 4;
inline constexpr int kCardMask = (1 << kCardBits) - 1;

// A shoe and its count, in whole numbers.
struct CountedShoe {
  PerValue<int> cards;
  int size = 0;
  PerValue<std::int32_t> tags;
  std::int32_t first_count = 0;
};

// Both lists are by the cards dealt, and then by the shoe. Past its end a shoe deals its first
// cards again, as a dealer would turn to the discards.
struct ShuffledShoes {
  static constexpr int kCardsAhead = 32 / kCardBits;

  explicit ShuffledShoes(int most_dealt)
      : next_cards((most_dealt + kCardsAhead + 1) * kShoesAtOnce),
        running_counts(next_cards.size()) {}

  Value card(int dealt, int shoe) const {
    return static_cast<Value>(next_cards[dealt * kShoesAtOnce + shoe] & kCardMask);
  }
  std::int32_t running_count(int dealt, int shoe) const {
    return running_counts[dealt * kShoesAtOnce + shoe];
  }

  std::vector<std::int32_t> next_cards;  // Eight of them, with the first in the lowest bits.
  std::vector<std::int32_t> running_counts;
};

class Shuffler {
 public:
  using State = std::array<std::array<std::uint32_t, kShoesAtOnce>, 4>;

  // Streams of one seed are independent of each other, and the same on every machine.
  Shuffler(std::uint64_t seed, int stream);

  void shuffle(const CountedShoe& shoe, ShuffledShoes& shoes);

 private:
  State state_{};
};

}  // namespace explorer::blackjack
