#pragma once

// One street's betting, in sequence form (Koller, Megiddo and von Stengel, 1994): a player's
// "sequence" is their last move in the street, and 0 is having made none.
//
// A tree has up to eight lanes: the same street reached with different pots and stacks. It holds
// every move that any lane has, and a lane that lacks one masks it.

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "core/holdem/game/player.hpp"
#include "core/holdem/solver/spot.hpp"

namespace explorer::holdem {

inline constexpr int kMostLanes = 8;
using LaneFloats = std::array<float, kMostLanes>;

// How a street starts.
struct Stakes {
  double pot = 0;
  double stack = 0;
};

struct BettingTree {
  // A node's index, or an ending's as -1 - index.
  struct Link {
    int code = 0;
    bool is_node() const { return code >= 0; }
    int ending() const { return -1 - code; }
  };

  struct Branch {
    std::array<Move, kMostLanes> moves;
    LaneFloats legal{};  // 1 or 0. The first branch is legal everywhere.
    Link next;
  };

  struct Node {
    Player player = kOop;
    PerPlayer<int> sequences{};  // That lead here.
    int first_sequence = 0;      // Of its branches, which are numbered in a row.
    int first_average = 0;       // Averages are stored for all branches but the first.
    std::vector<Branch> branches;
  };

  struct Ending {
    enum class Kind : std::uint8_t { fold, showdown, next_street };
    Kind kind = Kind::showdown;
    Player folder = kOop;
    PerPlayer<int> sequences{};
    LaneFloats prize{};  // Half of the matched pot, in root pots: what the winner gains.
    Stakes next;         // For the first lane.
  };

  // The endings that follow one sequence of the opponent's. They share one sweep over the hands.
  struct Sweep {
    int opponent_sequence = 0;
    int fold = -1;
    int showdown = -1;
  };

  Link root;
  std::vector<Stakes> lanes;
  std::vector<Node> nodes;  // Parents first.
  std::vector<Ending> endings;
  PerPlayer<std::vector<Sweep>> sweeps;  // By the player being valued.
  PerPlayer<int> sequence_count{{1, 1}};
  PerPlayer<int> average_count{};

  int regret_count(Player player) const { return sequence_count[player] - 1; }
};

// The trees of a spot. Every turn card shares them, and so does every river.
struct GamePlan {
  static constexpr int kMostNodes = 100'000;

  std::optional<BettingTree> flop;
  BettingTree turn;                 // Just one ending if the spot starts on the river.
  std::vector<int> to_river;        // The turn's endings that reach a river, smallest pot first.
  std::vector<BettingTree> rivers;  // Of those, i is lane i % width of tree i / width.
  int width = 1;

  static Result<GamePlan> make(const Spot& spot, int width);
};

}  // namespace explorer::holdem
