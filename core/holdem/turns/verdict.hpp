#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "core/holdem/turn_table.hpp"

namespace explorer::holdem {

// Which turns help a player most and least, by one measure.
struct TurnVerdict {
  // All the turns of one rank, or of one suit.
  struct Group {
    std::variant<Rank, Suit> cards;
    double delta = 0;  // Their mean, less the flop's.
  };
  struct Turn {
    Card card;
    double delta = 0;
  };

  Group most;
  Group least;
  std::vector<Turn> turns;  // The best first.
};

// There is none if the table lacks the measure, or all its turns are worth the same.
std::optional<TurnVerdict> judge_turns(const TurnTable& table, Measure measure);

// The other player's equities, from a table that holds nothing else.
TurnTable opposing_equities(TurnTable table);

}  // namespace explorer::holdem
