#pragma once

// A sweep finds, for each of a player's hands, the opponent's weight that it meets and that beats
// it, less the hands that share a card with it. Running sums over the opponent's hands, strongest
// first, give both: one sum of all hands, and one for each card. A table says beforehand where each
// sum is kept and which sums each hand needs, so that a sweep has no branches.

#include <cstdint>

#include "core/holdem/game/matchup.hpp"

namespace explorer::holdem {

// The place of a block of floats, in pairs of floats, which x86 scales as it loads. Slot 0 is
// zeros, the opponent's hands follow, and then the sums.
// NOLINTNEXTLINE(performance-enum-size): it counts past its names.
enum class Slot : std::uint16_t { zeros = 0 };

struct SweepTable {
  // Adds one of the opponent's hands. The next three slots take the new sums.
  struct Addend {
    Slot hand{};
    std::array<Slot, 2> card_before{};
  };
  // Each triple is a sum of all hands, then those of the hand's two cards, which are taken off.
  struct Reading {
    std::array<Slot, 2> blocked{};
    Slot twin{};  // The same combo in the opponent's range, which its two cards take off twice.
    std::array<Slot, 3> stronger{};
    std::array<Slot, 3> no_weaker{};
  };

  // Before the river, when all hands count as equal.
  SweepTable(const Matchup& matchup, Player player);
  // The sorter has sorted the matchup's hands on a complete board.
  SweepTable(const Matchup& matchup, Player player, const ShowdownSorter& sorter);
  SweepTable() = default;

  static std::size_t bytes(const Matchup& matchup, Player player);
  static std::size_t scratch_floats(std::size_t most_hands);

  std::vector<Addend> addends;
  std::vector<Reading> readings;  // A whole row. Padding and blocked hands read 0.
};

}  // namespace explorer::holdem
