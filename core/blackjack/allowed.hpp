#pragma once

// What the rules let a hand do. The exact engine and the simulator both ask here.

#include <compare>

#include "core/blackjack/analysis.hpp"

namespace explorer::blackjack {

// Any hand may stand. As it is made, this describes one that has already hit.
struct Allowed {
  bool hit = true;
  bool double_down = false;
  bool split = false;
  bool surrender = false;

  bool has(Action action) const {
    return EnumArray<Action, bool, kActions.size()>{
        {true, hit, double_down, split, surrender}}[action];
  }
  auto operator<=>(const Allowed&) const = default;
};

// How many values, from the ace up, the hand can draw without busting.
inline int safe_cards(const Hand& hand) { return std::min(kValueCount, 21 - hand.hard_total()); }

// The most points that can be on the table while a card is still needed.
int points_a_round_can_take(const Rules& rules, const Shoe& shoe);

inline bool dealer_draws(const Hand& hand, Soft17 soft17) {
  return hand.total() < 17 || (hand.total() == 17 && hand.is_soft() && soft17 == Soft17::hit);
}

inline std::optional<Value> pair_card(const Hand& hand) {
  if (hand.size() != 2) return std::nullopt;
  const Value half = kValues[hand.hard_total() / 2 - 1];
  return hand.is_pair_of(half) ? std::optional(half) : std::nullopt;
}

inline Allowed allowed_unsplit(const Rules& rules, const Hand& hand) {
  return {.hit = !rules.is_charlie(hand),
          .double_down = rules.may_double(hand),
          .split = rules.split_hands > 1 && pair_card(hand),
          .surrender = hand.size() == 2 && rules.surrender != Surrender::none};
}

// For a hand that began as one card of `pair`, with `hands` on the table.
inline Allowed allowed_after_split(const Rules& rules, const Hand& hand, Value pair, int hands) {
  return {.hit = (pair != Value::ace || rules.hit_split_aces) && !rules.is_charlie(hand),
          .double_down = pair != Value::ace && rules.double_after_split && rules.may_double(hand),
          .split = hand.is_pair_of(pair) && hands < rules.most_hands(pair)};
}

}  // namespace explorer::blackjack
