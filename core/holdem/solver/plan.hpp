#pragma once

// The game's tree, compiled into straight lists of operations on rows. A row has a float for each
// of one player's hands. docs/solver.md works through an example.
//
// Each move but a fold has a row of `reach`: the chance of playing up to it. Against each such row
// of the opponent's, the player being valued has two: `met`, the weight of it that a hand can meet,
// and `closed`, what follows once that move is called or checked: at a showdown the weight that
// beats the hand, and else the value of the next street.
//
// Values are shortfalls from winning all that the opponent has put in. So the opponent's folds are
// worth 0, and need no row.

#include <span>

#include "core/holdem/game/game.hpp"

namespace explorer::holdem {

// Rows are padded to this many hands, and are swept this many at a time.
inline constexpr int kBlock = 8;
inline constexpr int kNoRow = -1;  // It reads as zeros.

constexpr std::size_t padded(std::size_t count) { return (count + kBlock - 1) / kBlock * kBlock; }

// A move's value is per_met × met[against] + per_closed × closed[against] + later[later].
struct MoveTerms {
  int against = kNoRow;
  float per_met = 0;
  float per_closed = 0;
  int later = kNoRow;  // The sum of the player's own next decisions in this street.
};

// One decision.
struct Choice {
  std::optional<NodeId> node;  // None for the idle checks that carry an all-in through the turn.
  int count = 1;               // Of its moves. With only one, it stores nothing.
  bool can_fold = false;
  int first_terms = 0;
  int first_reach = 0;
  std::size_t first_regret = 0;   // Among the rows that a board stores for this player.
  std::size_t first_average = 0;  // The first move has none: it is what the others leave.

  PerPlayer<int> entry{};                 // The last street's rows of reach that lead here.
  PerPlayer<int> last{{kNoRow, kNoRow}};  // Each player's last move in this street.
  int opponents_terms = kNoRow;           // Of that move of the opponent's.
  float per_last_met = 0;                 // What that move added to the winnings.
  int adds_to = kNoRow;                   // A row of `later`; else to the street's result.
  bool adds_first = false;                // The row is still to be cleared.
};

// Some of the rows that a board stores for a player.
struct StoredRows {
  std::size_t first = 0;
  std::size_t count = 0;

  StoredRows following() const { return {first + count, count}; }
};

// Whole rounds of betting that are worked on together, so that their sweeps fill the lanes.
struct Bundle {
  PerPlayer<std::vector<Choice>> choices;  // Parents first.
  PerPlayer<std::vector<MoveTerms>> terms;
  PerPlayer<int> reach_rows{};
  PerPlayer<int> later_rows{};
  PerPlayer<std::vector<int>> all_in_rows;  // Of reach, on the turn.
  PerPlayer<StoredRows> regret_rows{};
  PerPlayer<StoredRows> average_rows{};
};

// Every board of a street has the same plan.
struct StreetPlan {
  std::vector<Bundle> bundles;  // Before the river just one, since the next street needs it all.
  PerPlayer<std::size_t> regret_rows{};
  PerPlayer<std::size_t> average_rows{};
  std::size_t most_rows = 0;  // Of any one kind in a bundle, padded.
};

struct Plan {
  // Where a decision went. For a deal, only `rows`: each player's reach there.
  struct Address {
    int bundle = 0;
    int choice = 0;
    PerPlayer<int> rows{};
  };

  explicit Plan(const Game& game);

  const Bundle& bundle_of(const GameTree& tree, NodeId node) const;
  const Choice& choice_of(const GameTree& tree, NodeId node) const;

  PerStreet<StreetPlan> streets;
  std::vector<Address> addresses;  // By node.
  PerPlayer<double> per_chip{};    // The unit of each player's values.
};

// What a player gains from the root if the opponent gives up, having put in this much.
inline double winnings(const GameTree& tree, double opponents_chips) {
  return tree.prize(opponents_chips) - opponents_chips;
}

}  // namespace explorer::holdem
