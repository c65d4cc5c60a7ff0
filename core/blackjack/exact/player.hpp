#pragma once

#include <functional>
#include <vector>

#include "core/blackjack/exact/hand_graph.hpp"
#include "core/blackjack/exact/round.hpp"

namespace explorer::blackjack {

// How a player acts against the round's upcard. An empty one plays best by the exact cards.
using Chooser = std::function<Action(const Hand&, Allowed)>;

// Values in the sense of round.hpp, with the chooser's play afterwards.
struct HandValues {
  StandChances chances;
  double stand = 0;
  double hit = 0;
  double double_down = 0;  // For two cards only.
  double played = 0;       // Of standing or hitting, whichever is chosen.
};

// By HandId. Hands that the shoe cannot deal stay at zero.
using HandTable = std::vector<HandValues>;

// Of any action but a split.
double unsplit_value(const Round& round, const HandTable& hands, const Hand& hand, Action action);

// The hands that the shoe can deal, with the dealer's totals that each faces.
class FacingHands {
 public:
  // With `split`, only those that hold that card, and their two-card 21 is no blackjack.
  explicit FacingHands(const Round& round, std::optional<Value> split = {});

  HandTable values(const Chooser& chooser = {}) const;

 private:
  Round round_;
  bool is_split_;
  std::vector<HandId> ids_;  // In rising order.
  std::vector<DealerTotals> dealer_;
};

}  // namespace explorer::blackjack
