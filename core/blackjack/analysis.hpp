#pragma once

// Exact composition-dependent blackjack analysis. docs/blackjack.md gives the method.

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <stop_token>

#include "core/blackjack/rules.hpp"

namespace explorer::blackjack {

enum class Action : std::uint8_t { stand, hit, double_down, split, surrender };

inline constexpr std::array kActions = {Action::stand, Action::hit, Action::double_down,
                                        Action::split, Action::surrender};

std::string to_string(Action action);

// Empty for an action that is not legal.
using ActionEvs = EnumArray<Action, std::optional<double>, kActions.size()>;

// EVs are per unit of the first bet.
struct Decision {
  ActionEvs ev;        // With a peek, given that the dealer has no blackjack.
  ActionEvs unpeeked;  // Before the dealer looks, which is when early surrender is chosen.
  bool chosen_before_peek = false;

  // The EVs that decide. Of equal ones, the earlier action is best.
  const ActionEvs& deciding() const { return chosen_before_peek ? unpeeked : ev; }
  Action best() const;
  double cost(Action action) const {
    return std::max(0.0, *deciding()[best()] - *deciding()[action]);
  }
  double margin() const;  // Of the best action over the next.
};

// What lies behind a decision's EVs, on the same condition as they are.
struct Explanation {
  struct Draw {
    double chance = 0;
    double after_hit = 0;     // With best play from there.
    double after_double = 0;  // For the doubled stake.
  };
  double win = 0;  // By standing.
  double push = 0;
  double lose = 0;
  PerValue<Draw> draws;
};

// With only the upcard gone from the shoe, and before any peek.
struct DealerOutcomes {
  std::array<double, 5> totals{};  // 17 to 21.
  double blackjack = 0;
  double bust = 0;
};

// Every hand against every upcard. Cheap to copy; each query is a look-up.
class Analysis {
 public:
  const Rules& rules() const;
  const Shoe& shoe() const;

  // The player's edge, before any card is dealt and without insurance.
  double overall_ev() const;

  // These three need an upcard that the shoe holds: see check_upcard.
  double upcard_ev(Value upcard) const;
  const DealerOutcomes& dealer(Value upcard) const;
  // That the first cards dealt are this hand, or 0 if the player could never act on it.
  double hand_chance(const Hand& hand, Value upcard) const;

  Result<void> check_upcard(Value upcard) const;
  Result<Decision> decide(const Hand& hand, Value upcard) const;
  Result<Explanation> explain(const Hand& hand, Value upcard) const;

  // Per unit of the insurance bet, against an ace, with the hand's cards seen.
  Result<double> insurance_ev(const Hand& hand = {}) const;

 private:
  struct Tables;
  friend Result<Analysis> analyze(const Rules& rules, const Shoe& shoe, std::stop_token stop);
  explicit Analysis(std::shared_ptr<const Tables> tables) : tables_(std::move(tables)) {}
  Result<void> check_deal(const Hand& hand, Value upcard) const;
  Result<void> check_playable(const Hand& hand, Value upcard) const;

  std::shared_ptr<const Tables> tables_;
};

Result<Analysis> analyze(const Rules& rules, const Shoe& shoe, std::stop_token stop = {});

}  // namespace explorer::blackjack
