#pragma once

#include <map>

#include "core/blackjack/counting/counter.hpp"

namespace explorer::blackjack {

// The units bet at each count. A bet of 0 sits the round out.
class Ramp {
 public:
  static constexpr int kMostBet = 1000;

  explicit Ramp(double flat_bet = 1) : base_(flat_bet) {}
  static Ramp usual();

  double bet(int count) const;
  double top_bet() const;
  // The bet below every step, and the count and the bet of each.
  double base() const { return base_; }
  const std::map<int, double>& steps() const { return steps_; }

  Ramp with_step(int count, double bet) const;  // From that count up.
  // Bets further along are pushed as far as they must go to stay in order with this one. The ends
  // of `shown` stand for all the counts beyond them.
  Ramp with_bet(int count, double bet, CountRange shown) const;
  Ramp sitting_out_below(std::optional<int> count) const;

  bool operator==(const Ramp&) const = default;

 private:
  template <typename BetAt>
  static Ramp of_bets(BetAt bet_at);

  double base_;
  std::map<int, double> steps_;  // Each changes the bet.
};

Result<Ramp> parse_ramp(std::string_view text);  // "1,2@1,4@2": 1 unit, 2 from +1, 4 from +2.
std::string to_string(const Ramp& ramp);

}  // namespace explorer::blackjack
