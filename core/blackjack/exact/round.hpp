#pragma once

// The chances and stakes of a round against one upcard.
//
// Where a dealer blackjack costs exactly one bet, a "value" here is an EV that counts only the
// other rounds, not divided by their chance. Such values add up over plain draw chances, which is
// how the peek's effect on the player's draws comes out exactly. Where it takes every bet, a value
// is the EV.

#include <algorithm>

#include "core/blackjack/allowed.hpp"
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
  // `stock` no longer holds the upcard.
  Round(const Rules& rules, const Stock& stock, Value upcard)
      : rules_(rules),
        stock_(stock),
        depletion_(stock.depletion()),
        scarcest_(std::ranges::min(stock.counts)),
        upcard_(upcard) {}

  const Rules& rules() const { return rules_; }
  Value upcard() const { return upcard_; }
  Round without(Value card, int copies) const {
    return {rules_, stock_.without(card, copies), upcard_};
  }

  double left(const Hand& hand, Value card) const {
    return stock_.counts[card] - depletion_ * hand.count(card);
  }
  int left(const Hand& hand) const { return stock_.size - depletion_ * hand.size(); }
  double draw_chance(const Hand& hand, Value card) const { return left(hand, card) / left(hand); }

  bool can_draw(const Hand& hand, Value card) const {
    return stock_.kind == Stock::Kind::mean || left(hand, card) > 0;
  }
  bool can_deal(const Hand& hand) const;
  double deal_chance(const Hand& hand) const;  // Of these cards in any order.

  double dealer_blackjack_chance(const Hand& hand) const {
    return may_be_blackjack() ? draw_chance(hand, blackjack_card()) : 0;
  }

  // The chance of the rounds that a value counts.
  double counted_chance(const Hand& hand) const {
    return rules_.hole == Hole::none ? 1 : 1 - dealer_blackjack_chance(hand);
  }
  // The chance that the player gets to act.
  double play_chance(const Hand& hand) const {
    return rules_.hole == Hole::peek ? 1 - dealer_blackjack_chance(hand) : 1;
  }
  // The EV that the player faces when acting.
  double ev_of(const Hand& hand, double value) const {
    return (value - (play_chance(hand) - counted_chance(hand))) / play_chance(hand);
  }

  StandChances stand_chances(const Hand& hand, const DealerTotals& dealer) const {
    StandChances chances{.win = 1 - dealer_blackjack_chance(hand)};
    if (rules_.is_charlie(hand)) return chances;
    const int mine = hand.total() - 17;
    for (int total = std::max(0, mine); total < std::ssize(dealer); ++total)
      chances.win -= dealer[total];
    if (mine >= 0) chances.push = dealer[mine];
    return chances;
  }

  // A two-card 21 counts as a plain 21 here, as it does after a split.
  double stand_value(const Hand& hand, const StandChances& chances) const {
    return 2 * chances.win + chances.push - counted_chance(hand);
  }
  double blackjack_value(const Hand& hand) const {
    return rules_.blackjack_pays * (1 - dealer_blackjack_chance(hand));
  }
  double surrender_value(const Hand& hand) const;

  // The value of taking one card, given `value_after(card)` for the cards that do not bust. That
  // must be finite even for a card that the stock lacks.
  template <typename ValueAfter>
  double draw_value(const Hand& hand, ValueAfter value_after) const {
    // counted_chance is the mean of its values after one more card, so the busts need no sum.
    double sum = 0;
    double safe = 0;
    for (int i = 0; i < safe_cards(hand); ++i) {
      const double copies = left(hand, kValues[i]);
      sum += copies * value_after(kValues[i]);
      safe += copies;
    }
    if (rules_.hole != Hole::none && may_be_blackjack()) {
      // Less the safe cards, each weighted by the chance of a dealer blackjack after it.
      const int drawn = points(blackjack_card()) <= safe_cards(hand) ? depletion_ : 0;
      sum -= left(hand, blackjack_card()) * (safe - drawn) / (left(hand) - depletion_);
    }
    return (sum + safe) / left(hand) - counted_chance(hand);
  }

  std::vector<DealerTotals> dealer(std::span<const Hand> removed) const {
    return dealer_totals(plan(), stock_, removed);
  }
  std::vector<PerExtraPairCard<double>> setbacks(std::span<const Hand> hands, Value pair) const {
    return dealer_setbacks(plan(), stock_, hands, pair);
  }

 private:
  const DealerPlan& plan() const { return DealerPlan::get(upcard_, rules_.soft17); }
  bool may_be_blackjack() const { return upcard_ == Value::ace || upcard_ == Value::ten; }
  Value blackjack_card() const { return upcard_ == Value::ace ? Value::ten : Value::ace; }

  Rules rules_;
  Stock stock_;
  int depletion_;
  double scarcest_;  // The least of the counts.
  Value upcard_;
};

}  // namespace explorer::blackjack
