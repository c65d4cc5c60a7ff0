#pragma once

// Moves and cards as they are written: "x,b33,c,Ah".

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/cards/card.hpp"

namespace explorer::holdem {

// A move in chips.
struct Move {
  enum class Kind : std::uint8_t { check, fold, call, bet, raise, all_in };
  Kind kind = Kind::check;
  double amount = 0;  // The player's chips in this street after the move.
};

std::string to_string(Move::Kind kind);

// A move by its size in the tree, so that it means the same with another pot.
struct Action {
  Move::Kind kind = Move::Kind::check;
  double size = 0;  // A bet's percent of the pot, or a raise's multiple of the bet faced.

  bool operator==(const Action&) const = default;
};

using Actions = std::vector<Action>;

// A move's number from 0, the card dealt, or a move.
using Step = std::variant<int, Card, Action>;
using Steps = std::vector<Step>;

Result<Action> parse_action(std::string_view text);  // "x", "c", "f", "a", "b33", "r2.5"
Result<Actions> parse_actions(std::string_view text);
Result<Steps> parse_steps(std::string_view text);

std::string to_string(const Action& action);
std::string to_string(const Actions& actions);
std::string to_string(const Steps& steps);

}  // namespace explorer::holdem
