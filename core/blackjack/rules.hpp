#pragma once

#include <cstdint>

#include "core/blackjack/shoe.hpp"

namespace explorer::blackjack {

enum class Soft17 : std::uint8_t { stand, hit };
enum class Doubling : std::uint8_t { any, nine_to_eleven, ten_to_eleven, none };
enum class Surrender : std::uint8_t { none, late, early };
enum class Hole : std::uint8_t {
  peek,
  none,  // A dealer blackjack takes doubled and split bets too.
  obo,   // No hole card either, but it takes the original bet only.
};

// How hands are played after a split.
enum class SplitStrategy : std::uint8_t {
  cdz,   // As the same cards would play unsplit.
  cdp1,  // Best with one more pair card gone.
  cdp,   // Best for each number of pair cards gone.
};

struct Rules {
  static constexpr int kMostSplitHands = 4;
  static constexpr double kMostBlackjackPays = 100;
  static constexpr int kFewestCharlieCards = 5;
  static constexpr int kMostCharlieCards = 7;

  Soft17 soft17 = Soft17::stand;
  Doubling doubling = Doubling::any;
  bool double_after_split = true;
  int split_hands = kMostSplitHands;  // 1 forbids splitting.
  bool resplit_aces = false;
  bool hit_split_aces = false;
  Surrender surrender = Surrender::none;
  Hole hole = Hole::peek;
  double blackjack_pays = 1.5;
  SplitStrategy split_strategy = SplitStrategy::cdz;
  int charlie = 0;  // A hand of this many cards wins at once. 0 for no such rule.

  bool is_charlie(const Hand& hand) const { return charlie > 0 && hand.size() >= charlie; }
  bool may_double(const Hand& hand) const;
  int most_hands(Value pair) const;

  bool operator==(const Rules&) const = default;
};

// Refuses values past their limits, and a shoe that a round could empty.
Result<void> validate(const Rules& rules, const Shoe& shoe);

}  // namespace explorer::blackjack
