#pragma once

// The chances and stakes of a round against one upcard.
//
// With a peek, a "value" here is an EV that counts only the rounds in which the dealer has no
// blackjack, not divided by their chance. Such values add up over plain draw chances, which is how
// the peek's effect on the player's draws comes out exactly. With no hole card a value is the EV.

#include <algorithm>
#include <optional>

#include "core/blackjack/exact/dealer.hpp"

namespace explorer::blackjack {

// EVs closer than this are equal but for rounding. The action listed first then wins.
inline constexpr double kTie = 1e-12;

struct StandChances {
  double win = 0;
  double push = 0;
};

class Round {
 public:
  // `shoe` no longer holds the upcard.
  Round(const Rules& rules, const Shoe& shoe, Value upcard)
      : rules_(rules),
        shoe_(shoe),
        size_(shoe.size()),
        depletion_(shoe.infinite ? 0 : 1),
        upcard_(upcard) {}

  const Rules& rules() const { return rules_; }
  const Shoe& shoe() const { return shoe_; }
  Value upcard() const { return upcard_; }
  Round without(Value card, int copies) const {
    return {rules_, shoe_.without(card, copies), upcard_};
  }

  int left(const Hand& hand, Value card) const {
    return shoe_.counts[card] - depletion_ * hand.count(card);
  }
  int left(const Hand& hand) const { return size_ - depletion_ * hand.size(); }
  double draw_chance(const Hand& hand, Value card) const {
    return 1.0 * left(hand, card) / left(hand);
  }

  bool can_deal(const Hand& hand) const;
  double deal_chance(const Hand& hand) const;  // Of these cards in any order.

  double dealer_blackjack_chance(const Hand& hand) const {
    if (upcard_ == Value::ace) return draw_chance(hand, Value::ten);
    return upcard_ == Value::ten ? draw_chance(hand, Value::ace) : 0;
  }

  // The chance that the player gets to act. A value over this is the EV that the player faces.
  double play_chance(const Hand& hand) const {
    return rules_.hole == Hole::peek ? 1 - dealer_blackjack_chance(hand) : 1;
  }

  StandChances stand_chances(const Hand& hand, const DealerTotals& dealer) const;

  // A two-card 21 counts as a plain 21 here, as it does after a split.
  double stand_value(const Hand& hand, const StandChances& chances) const {
    return 2 * chances.win + chances.push - play_chance(hand);
  }
  double blackjack_value(const Hand& hand) const {
    return rules_.blackjack_pays * (1 - dealer_blackjack_chance(hand));
  }

  // The value of taking one card, given `value_after(card)` for the cards that do not bust.
  template <typename ValueAfter>
  double draw_value(const Hand& hand, ValueAfter value_after) const {
    // play_chance is the mean of its values after one more card, so the busts need no sum.
    const int safe_cards = std::min(kValueCount, 21 - hand.hard_total());
    const bool peeks =
        rules_.hole == Hole::peek && (upcard_ == Value::ace || upcard_ == Value::ten);
    const Value hole = upcard_ == Value::ace ? Value::ten : Value::ace;
    double sum = 0;
    int safe = 0;
    for (int i = 0; i < safe_cards; ++i) {
      const int copies = left(hand, kValues[i]);
      sum += copies > 0 ? copies * value_after(kValues[i]) : 0;
      safe += copies;
    }
    // The safe cards, each weighted by the chance of a dealer blackjack after it.
    const double safe_and_peeked =
        peeks ? 1.0 * left(hand, hole) * (safe - (points(hole) <= safe_cards ? depletion_ : 0)) /
                    (left(hand) - depletion_)
              : 0;
    return (sum + safe - safe_and_peeked) / left(hand) - play_chance(hand);
  }

  std::vector<DealerTotals> dealer(std::span<const Hand> removed) const {
    return dealer_totals(DealerPlan::get(upcard_, rules_.soft17), shoe_, removed);
  }

 private:
  Rules rules_;
  Shoe shoe_;
  int size_;
  int depletion_;
  Value upcard_;
};

}  // namespace explorer::blackjack
