#pragma once

// Sets of cards, counted once for all the sets that differ only by a change of suits.

#include <cstdint>
#include <span>
#include <vector>

#include "core/video_poker/hold.hpp"

namespace explorer::video_poker {

struct Representative {
  FiveCards cards;  // Rising; only the first `size` count.
  std::uint8_t size = 0;
  std::uint8_t copies = 0;  // How many sets it stands for.

  std::span<const Card> span() const { return {cards.data(), size}; }
};

// One set from each class of `size` cards.
std::vector<Representative> representatives(int size, int jokers);

using SubsetClass = std::uint16_t;

// Numbers the classes of up to four cards, smaller sets first.
class SubsetClasses {
 public:
  explicit SubsetClasses(int jokers);

  const std::vector<Representative>& all() const { return all_; }

  SubsetClass find(std::span<const Card> rising_cards) const;

  // The class of each hold but kHoldAll, whose entry is left alone.
  void find_holds(const FiveCards& rising_cards,
                  std::array<SubsetClass, kHoldCount>& classes) const;

 private:
  std::vector<Representative> all_;
  std::array<std::vector<SubsetClass>, 5> by_number_;  // By size, then by combinatorial number.
};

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

}  // namespace explorer::video_poker
