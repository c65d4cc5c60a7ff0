#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "core/cards/card_set.hpp"
#include "core/common/numbers.hpp"

namespace explorer::holdem {

inline constexpr int kTurnCount = 49;

// Three different cards, highest first.
class Flop {
 public:
  Flop(Card a, Card b, Card c);

  const std::array<Card, 3>& cards() const { return cards_; }
  CardSet set() const { return CardSet(cards_); }
  Rank top() const { return cards_[0].rank(); }
  Rank mid() const { return cards_[1].rank(); }
  Rank bot() const { return cards_[2].rank(); }

  int suit_count() const;
  bool is_paired() const { return top() == mid() || mid() == bot(); }
  // Whether two hole cards can already make a straight.
  bool allows_straight(bool wheel = true) const;

  // From the ace of spades down to the two of clubs.
  std::vector<Card> turns() const;

  auto operator<=>(const Flop&) const = default;

 private:
  std::array<Card, 3> cards_;
};

std::string to_string(const Flop& flop);  // "Ks7d2c"
Result<Flop> parse_flop(std::string_view text);

// The default line: a three-bet pot, 100 big blinds deep, in which OOP bets the flop and is called.
inline constexpr double kDefaultPot = 16;
inline constexpr double kDefaultStack = 92.25;
inline constexpr std::array<double, 5> kDefaultTurnBets = {35, 70, 100, 120, 150};

inline constexpr Limits kChipLimits{0.001, 1e9};
inline constexpr Limits kBetPercentLimits{1, 100'000};

// "35,70%,100"; empty for "none".
Result<std::vector<double>> parse_bet_percents(std::string_view text);

int default_flop_bet_percent(const Flop& flop, bool wheel = true);
constexpr double pot_after_call(double pot, double bet_percent) {
  return pot * (100 + 2 * bet_percent) / 100;
}

}  // namespace explorer::holdem
