#pragma once

#include <array>
#include <cstdint>

#include "core/video_poker/exact/rank_bag.hpp"

namespace explorer::video_poker {

// All that pay lines can see of some cards.
struct Shape {
  // The ranks of which it has at least none, one, two and so on, wild cards aside.
  std::array<RankMask, 6> at_least{kAllRanks};
  int wilds = 0;
  int jokers = 0;
  int naturals = 0;
  bool suited = true;

  // Fewer than two ranks are suited whatever is asked, and a pair never is.
  Shape(const Deck& deck, const RankBag& bag, bool of_one_suit);
  RankMask ranks() const { return at_least[1]; }
  bool has_pairs() const { return at_least[2] != 0; }
};

// Whether five cards can make the line, the wild ones standing for anything.
bool matches(const Condition& condition, const Shape& hand);

// Bit i is set if the hand matches line i. A natural royal matches its own line alone.
using LineSet = std::uint32_t;
LineSet matching_lines(const Game& game, const Shape& hand);

}  // namespace explorer::video_poker
