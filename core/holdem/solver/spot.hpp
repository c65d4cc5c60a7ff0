#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/holdem/flop.hpp"
#include "core/holdem/range.hpp"

namespace explorer::holdem {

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

  bool operator==(const BetSizing&) const = default;
};

// A heads-up game to solve. With four or five cards it starts on that street. With three it is the
// whole line: OOP must bet the flop, IP folds or calls, and every turn and river follows.
struct Spot {
  std::vector<Card> board;
  Range oop;
  Range ip;
  double pot = kDefaultPot;
  double stack = kDefaultStack;
  BetSizing sizing;
  std::optional<double> flop_bet_percent;  // Else by the 25/35% rule...
  bool wheel = true;                       // ...with or without the wheel.

  double flop_bet() const;  // In chips, for a board of three.
  bool operator==(const Spot&) const = default;
};

Result<void> validate(const Spot& spot);

struct Move {
  enum class Kind : std::uint8_t { check, fold, call, bet, raise, all_in };
  Kind kind = Kind::check;
  double amount = 0;  // The player's chips in this street after the move.
};

std::string to_string(Move::Kind kind);

}  // namespace explorer::holdem
