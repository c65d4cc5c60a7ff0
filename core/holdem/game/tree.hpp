#pragma once

// The betting of one runout, from the root to the river, and what it pays. Every card that may be
// dealt leads to the same betting, so the tree has one branch for all of them.

#include <optional>
#include <vector>

#include "core/holdem/game/player.hpp"
#include "core/holdem/game/street.hpp"
#include "core/holdem/solver/spot.hpp"

namespace explorer::holdem {

// Nodes are numbered depth first from the root, and branches go from folding to the largest bet.
enum class NodeId : int { root = 0 };  // NOLINT(performance-enum-size): it counts past its names.

constexpr std::size_t index_of(NodeId node) { return static_cast<std::size_t>(node); }

// How a street starts.
struct Stakes {
  double pot = 0;
  double stack = 0;
};

class GameTree {
 public:
  static constexpr int kMostDecisions = 100'000;
  static constexpr int kMostBranches = BetSizing::kMostSizes + 3;  // With fold, call and all-in.

  struct Branch {
    Actions spellings;  // The usual one first. Several sizes may come to the same all-in.
    Move move;
    NodeId next{};
  };

  struct Node {
    enum class Kind : std::uint8_t { decision, deal, fold, showdown };
    Kind kind = Kind::decision;
    Street street = Street::flop;
    Player player = kOop;  // Who acts.
    bool is_forced = false;
    Stakes stakes;
    PerPlayer<double> bets{};  // In this street.
    std::vector<Branch> branches;
    NodeId after_deal{};

    double pot() const { return stakes.pot + bets[kOop] + bets[kIp]; }
    double stack(Player of) const { return stakes.stack - bets[of]; }
    bool faces_bet() const { return bets[player] < bets[opponent_of(player)]; }
    std::optional<int> find_branch(const Action& action) const;
    Actions actions() const;
  };

  static Result<GameTree> make(const Spot& spot);

  const Node& operator[](NodeId node) const { return nodes_[index_of(node)]; }
  const std::vector<Node>& nodes() const { return nodes_; }

  // A player's chips since the root.
  double put_in(const Node& node, Player player) const;
  // What the winner takes, after the rake, if both players have put in this much.
  double prize(double matched) const;
  double largest_pot() const;

 private:
  GameTree(const Spot& spot, std::vector<Node> nodes)
      : root_pot_(spot.pot), rake_(spot.rake), nodes_(std::move(nodes)) {}

  double root_pot_;
  Rake rake_;
  std::vector<Node> nodes_;
};

}  // namespace explorer::holdem
