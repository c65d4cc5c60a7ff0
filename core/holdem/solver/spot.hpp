#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/holdem/flop.hpp"
#include "core/holdem/range.hpp"
#include "core/holdem/steps.hpp"

namespace explorer::holdem {

inline constexpr Limits kRaiseMultipleLimits{1.1, 1000};

struct Raises {
  bool all_in = true;
  std::vector<double>
      multiples;  // Raise to this many times the bet faced, as often as the stack allows.

  bool operator==(const Raises&) const = default;
};

Result<Raises> parse_raises(std::string_view text);  // "none", "allin", "2.5x,allin"
std::string to_string(const Raises& raises);

// Bets are in percent of the pot at the time. A bet of the stack or more is all-in.
struct BetSizing {
  static constexpr int kMostSizes = 10;

  std::vector<double> oop_turn{kDefaultTurnBets.begin(), kDefaultTurnBets.end()};
  std::vector<double> ip_turn{70};
  std::vector<double> oop_river{70};
  std::vector<double> ip_river{70};
  Raises raises;
  std::vector<double> oop_flop{33};  // These two count only on a free flop.
  std::vector<double> ip_flop{33};

  bool operator==(const BetSizing&) const = default;
};

// Taken from every pot, won by a fold or at showdown. A bet that is not called is not raked.
struct Rake {
  static constexpr Limits kPercentLimits{0, 100};
  static constexpr Limits kCapLimits{0, 1e9};

  double percent = 0;
  std::optional<double> cap;  // In chips.

  double of(double pot) const;
  bool is_taken() const { return of(1) > 0; }
  bool operator==(const Rake&) const = default;
};

// Fixes some hands' mix at one decision. Best responses obey it too.
struct Lock {
  struct Share {
    Action action;
    double share = 0;

    bool operator==(const Share&) const = default;
  };

  Steps path;              // From the root, forced moves included. A card means that card only.
  Range hands;             // Those with any weight.
  std::vector<Share> mix;  // It adds up to 1. A move that is left out is never played.

  bool operator==(const Lock&) const = default;
};

// A heads-up game to solve. With four or five cards it starts on that street. With three, the flop
// is free, or else a forced line: its moves are made with every hand, a player who then faces a bet
// folds or calls, and every turn and river follows.
struct Spot {
  static constexpr int kMostLocks = 1000;

  std::vector<Card> board;
  Range oop;
  Range ip;
  double pot = kDefaultPot;
  double stack = kDefaultStack;
  BetSizing sizing;
  std::optional<double> flop_bet_percent;  // Else by the 25/35% rule...
  bool wheel = true;                       // ...with or without the wheel.
  bool free_flop = false;
  // Such as x,b33. If there is none, OOP bets `flop_bet_percent`. A free flop may start with such
  // moves too, and is free after them.
  Actions flop_line;
  Rake rake;
  std::vector<Lock> locks;  // Of two on one hand at one decision, the later holds.

  double flop_bet() const;  // In chips, for a board of three with no other line.
  // The moves that lead every hand to the turn. There are none on a free flop, a turn or a river.
  Actions forced_line() const;
  bool operator==(const Spot&) const = default;
};

// The board and the numbers. Moves, ranges and locks are checked against the tree by the solver.
Result<void> validate(const Spot& spot);

}  // namespace explorer::holdem
