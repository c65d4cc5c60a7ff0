#include "core/holdem/game/tree.hpp"

#include <algorithm>
#include <cmath>

#include "core/common/try.hpp"

namespace explorer::holdem {
namespace {

using Node = GameTree::Node;
using Branch = GameTree::Branch;

// Adds a bet or raise, if it is more than the opponent has put in. Sizes come in rising order.
void offer(std::vector<Branch>& branches, const Node& node, const Action& action) {
  const double faced = node.bets[opponent_of(node.player)];
  const double stack = node.stakes.stack;
  const double wanted = action.kind == Move::Kind::bet     ? node.stakes.pot * action.size / 100
                        : action.kind == Move::Kind::raise ? faced * action.size
                                                           : stack;
  const bool is_all_in = wanted >= stack * (1 - 1e-12);
  const Move move = is_all_in ? Move{Move::Kind::all_in, stack} : Move{action.kind, wanted};
  if (move.amount <= faced) return;
  if (branches.empty() || move.amount > branches.back().move.amount)
    branches.push_back({{is_all_in ? Action{Move::Kind::all_in} : action}, move});
  branches.back().spellings.push_back(action);
}

std::vector<Branch> passive_branches(const Node& node) {
  const auto branch = [&](Move::Kind kind, Player matching) {
    return Branch{{{kind}}, {kind, node.bets[matching]}};
  };
  if (!node.faces_bet()) return {branch(Move::Kind::check, node.player)};
  return {branch(Move::Kind::fold, node.player),
          branch(Move::Kind::call, opponent_of(node.player))};
}

const std::vector<double>& bet_sizes(const BetSizing& sizing, Street street, Player player) {
  if (street == Street::flop) return player == kOop ? sizing.oop_flop : sizing.ip_flop;
  if (street == Street::turn) return player == kOop ? sizing.oop_turn : sizing.ip_turn;
  return player == kOop ? sizing.oop_river : sizing.ip_river;
}

std::vector<Branch> free_branches(const Node& node, const BetSizing& sizing) {
  std::vector<Branch> branches = passive_branches(node);
  std::vector<double> sizes =
      node.faces_bet() ? sizing.raises.multiples : bet_sizes(sizing, node.street, node.player);
  std::ranges::sort(sizes);
  for (const double size : sizes)
    offer(branches, node, {node.faces_bet() ? Move::Kind::raise : Move::Kind::bet, size});
  if (node.faces_bet() && sizing.raises.all_in) offer(branches, node, {Move::Kind::all_in});
  return branches;
}

// Empty if the move cannot be made here, or is a fold.
std::vector<Branch> forced_branches(const Node& node, const Action& action) {
  if (action.kind == (node.faces_bet() ? Move::Kind::call : Move::Kind::check))
    return {passive_branches(node).back()};
  std::vector<Branch> branches;
  if (action.kind == Move::Kind::all_in ||
      action.kind == (node.faces_bet() ? Move::Kind::raise : Move::Kind::bet))
    offer(branches, node, action);
  return branches;
}

class TreeBuilder {
 public:
  explicit TreeBuilder(const Spot& spot)
      : spot_(spot), line_(spot.free_flop ? spot.flop_line : spot.forced_line()) {}

  Result<std::vector<Node>> build() && {
    start_street(street_of(spot_.board), {spot_.pot, spot_.stack});
    if (moves_forced_ < line_.size()) {
      return fail("flop-line", Message("bad-forced-move", "In the line %1, %2 cannot be forced.")
                                   .with(quote(to_string(line_)), to_string(line_[moves_forced_])));
    }
    if (!spot_.free_flop && line_ == Actions{{Move::Kind::check}}) {
      return fail("flop-line", Message("unfinished-line",
                                       "A line cannot end with one check. Add IP's move: x,x or a "
                                       "bet such as x,b33."));
    }
    if (decisions_ > GameTree::kMostDecisions) {
      return fail("raises", Message("too-many-nodes",
                                    "The tree is too large: it has more than %1 decisions for one "
                                    "runout. Cut raise sizes or bet sizes, or make raises larger.")
                                .with(GameTree::kMostDecisions));
    }
    return std::move(nodes_);
  }

 private:
  NodeId add(Node node, Node::Kind kind) {
    node.kind = kind;
    nodes_.push_back(std::move(node));
    return static_cast<NodeId>(nodes_.size() - 1);
  }

  NodeId start_street(Street street, Stakes stakes) {
    const Node start{.street = street, .stakes = stakes};
    return stakes.stack > 0 ? decide(start) : close_street(start);
  }

  NodeId close_street(const Node& here) {
    if (here.street == Street::river) return add(here, Node::Kind::showdown);
    const NodeId deal = add(here, Node::Kind::deal);
    const NodeId next = start_street(street_after(here.street), {here.pot(), here.stack(kOop)});
    nodes_[index_of(deal)].after_deal = next;
    return deal;
  }

  NodeId decide(const Node& here) {
    const NodeId id = add(here, Node::Kind::decision);
    const bool is_on_line = here.street == Street::flop && !line_.empty();
    std::vector<Branch> branches;
    if (++decisions_ > GameTree::kMostDecisions) return id;
    if (is_on_line && moves_forced_ < line_.size()) {
      nodes_[index_of(id)].is_forced = true;
      branches = forced_branches(here, line_[moves_forced_]);
      moves_forced_ += branches.size();
    } else {
      branches = is_on_line && !spot_.free_flop ? passive_branches(here)
                                                : free_branches(here, spot_.sizing);
    }
    for (Branch& branch : branches) branch.next = follow(here, branch.move);
    nodes_[index_of(id)].branches = std::move(branches);
    return id;
  }

  NodeId follow(Node after, Move move) {
    const Player mover = std::exchange(after.player, opponent_of(after.player));
    after.bets[mover] = move.amount;
    if (move.kind == Move::Kind::fold) return add(after, Node::Kind::fold);
    const bool closes =
        move.kind == Move::Kind::call || (move.kind == Move::Kind::check && mover == kIp);
    return closes ? close_street(after) : decide(after);
  }

  const Spot& spot_;
  const Actions line_;
  std::size_t moves_forced_ = 0;
  int decisions_ = 0;
  std::vector<Node> nodes_;
};

}  // namespace

std::optional<int> Node::find_branch(const Action& action) const {
  // A size that was written out and read back may differ in its last bit.
  const auto is_meant = [&](const Action& spelling) {
    return spelling.kind == action.kind && std::abs(spelling.size - action.size) < 1e-9;
  };
  for (int branch = 0; branch < std::ssize(branches); ++branch) {
    if (std::ranges::any_of(branches[branch].spellings, is_meant)) return branch;
  }
  return std::nullopt;
}

Actions Node::actions() const {
  Actions usual(branches.size());
  std::ranges::transform(branches, usual.begin(),
                         [](const Branch& branch) { return branch.spellings.front(); });
  return usual;
}

Result<GameTree> GameTree::make(const Spot& spot) {
  EXPLORER_CHECK(validate(spot));
  EXPLORER_TRY(std::vector<Node> nodes, TreeBuilder(spot).build());
  return GameTree(spot, std::move(nodes));
}

double GameTree::put_in(const Node& node, Player player) const {
  return (node.stakes.pot - root_pot_) / 2 + node.bets[player];
}

double GameTree::prize(double matched) const {
  const double pot = root_pot_ + 2 * matched;
  return pot - rake_.of(pot);
}

double GameTree::largest_pot() const { return std::ranges::max(nodes_, {}, &Node::pot).pot(); }

}  // namespace explorer::holdem
