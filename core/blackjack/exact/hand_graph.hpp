#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/blackjack/shoe.hpp"

namespace explorer::blackjack {

using HandId = std::int16_t;

// Every hand that is not bust, linked by the card drawn. Hands are numbered so that a draw always
// leads to a higher number: one backward pass values them all.
class HandGraph {
 public:
  static constexpr HandId kEmpty = 0;
  static constexpr HandId kBust = -1;
  static constexpr int kMostCards = 21;

  static const HandGraph& get();

  HandId size() const { return static_cast<HandId>(hands_.size()); }
  const Hand& hand(HandId id) const { return hands_[id]; }
  std::span<const Hand> hands() const { return hands_; }
  HandId next(HandId id, Value card) const { return next_[id][card]; }
  HandId find(const Hand& hand) const;

  // The hands that hold a value, in rising order.
  const std::vector<HandId>& holding(Value card) const { return holding_[card]; }

 private:
  HandGraph();

  std::vector<Hand> hands_;
  std::vector<PerValue<HandId>> next_;
  PerValue<std::vector<HandId>> holding_;
};

std::span<const Hand> first_deals();  // Every two cards.

}  // namespace explorer::blackjack
