#pragma once

// What the rules allow and what a player chooses, compiled into tables, so that a hand is played
// by looking up one state after another.

#include <functional>
#include <vector>

#include "core/blackjack/counting/counter.hpp"
#include "core/blackjack/simulation/shuffler.hpp"
#include "core/blackjack/strategy/strategy.hpp"

namespace explorer::blackjack {

struct SimulatedPlayer {
  std::function<Action(const Hand&, Value upcard, Allowed, int count)> choose;
  CountRange counts;  // Those beyond play as the ends do.
  std::optional<int> insurance_index;
  bool plays_by_totals = true;  // Or by the exact cards.
};

SimulatedPlayer player_of(const Strategy& strategy);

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

// A look-up is by the count, a hand and its next card, and gives the new hand together with what is
// done with it. The tables are open so that vector code can gather from them, which is slow enough
// to be worth doing only once a card.
struct Playbook {
  // A player's hand with what it may do: its number, shifted past its Finish.
  using State = std::int32_t;
  static constexpr int kStateBits = 16;
  static constexpr State kStateMask = (1 << kStateBits) - 1;
  static constexpr int kThreeCards = 1 << 3 * kCardBits;

  struct Step {
    State hand = 0;
    Action action = Action::stand;
  };

  Playbook(const Rules& rules, const SimulatedPlayer& player);

  static Finish finish(State hand) { return static_cast<Finish>(hand & kCardMask); }
  // The order in which they are dealt.
  static int place_of(Value first, Value upcard, Value second) {
    return static_cast<int>(first) | static_cast<int>(upcard) << kCardBits |
           static_cast<int>(second) << 2 * kCardBits;
  }
  static Step step_of(std::int32_t entry) {
    return {entry & kStateMask, static_cast<Action>(entry >> kStateBits)};
  }
  int row_of(int count) const { return counts.clamp(count) - counts.lowest; }

  Step dealt(Value first, Value upcard, Value second, int count) const {
    return step_of(deals[row_of(count) * kThreeCards + place_of(first, upcard, second)]);
  }
  Step after_split(Value pair, Value upcard, Value card, bool is_full, int count) const {
    return step_of((is_full ? last_splits
                            : splits)[row_of(count) * kThreeCards + place_of(pair, upcard, card)]);
  }
  Step after_hit(State hand, Value upcard, Value card, int count) const {
    const std::int32_t entry =
        hits[row_of(count) * hit_row_size + (hand & ~kCardMask) + static_cast<int>(card)];
    const bool hits_again = (entry >> (kStateBits + static_cast<int>(upcard)) & 1) != 0;
    return {entry & kStateMask, hits_again ? Action::hit : Action::stand};
  }

  CountRange counts;
  std::vector<std::int32_t> deals;  // The action, shifted past the state.
  std::vector<std::int32_t> splits;
  std::vector<std::int32_t> last_splits;  // Once the table has all the hands that it may.
  std::vector<std::int32_t> hits;  // A bit for each upcard that it hits, shifted past the state.
  int hit_row_size = 0;
};

}  // namespace explorer::blackjack
