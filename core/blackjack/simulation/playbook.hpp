#pragma once

// What the rules allow and what a player chooses, compiled into tables, so that a hand is played
// by looking up one state after another.

#include <functional>
#include <vector>

#include "core/blackjack/counting/counter.hpp"
#include "core/blackjack/simulation/shuffler.hpp"
#include "core/blackjack/strategy/strategy.hpp"

namespace explorer::blackjack {

struct Player {
  std::function<Action(const Hand&, Value upcard, Allowed, int count)> choose;
  CountRange counts;  // Those beyond play as the ends do.
  std::optional<int> insurance_index;
  bool plays_by_totals = true;  // Or by the exact cards.
};

Player player_of(const Strategy& strategy);

// How a hand ends if it stands. Those up to `twenty_one` wait for the dealer.
enum class Finish : std::uint8_t {
  stiff,
  seventeen,
  eighteen,
  nineteen,
  twenty,
  twenty_one,
  bust,
  blackjack,
  charlie
};

// The tables are open, and of 32-bit words, so that vector code can gather from them.
struct Playbook {
  // A player's hand with what it may do: its number, shifted past its Finish.
  using State = std::int32_t;
  static constexpr int kStateBits = 16;
  static constexpr int kActionBits = 3;

  Playbook(const Rules& rules, const Player& player, const PerValue<std::int32_t>& tags);

  static Finish finish(State hand) { return static_cast<Finish>(hand & kCardMask); }
  static int place_of(Value first, Value second) {
    return static_cast<int>(first) + (static_cast<int>(second) << kCardBits);
  }
  State after(State hand, Value card) const {
    return draws[(hand & ~kCardMask) + static_cast<int>(card)] & ((1 << kStateBits) - 1);
  }
  Action action(State hand, Value upcard, int count) const {
    const int word = actions[(counts.clamp(count) - counts.lowest) * states + (hand >> kCardBits)];
    return static_cast<Action>(word >> (kActionBits * static_cast<int>(upcard)) & 7);
  }

  using ByTwoCards = std::array<State, 1 << 2 * kCardBits>;

  CountRange counts;
  int states = 0;
  ByTwoCards dealt{};
  std::array<ByTwoCards, Rules::kMostSplitHands + 1> split{};  // By the hands on the table.
  std::vector<std::int32_t> draws;    // By hand and card: the card's tag, shifted past the state.
  std::vector<std::int32_t> actions;  // By count and hand: one for each upcard.
};

}  // namespace explorer::blackjack
