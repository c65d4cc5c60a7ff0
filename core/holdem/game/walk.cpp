#include "core/holdem/game/walk.hpp"

#include "core/common/try.hpp"

namespace explorer::holdem {
namespace {

using NodeKind = GameTree::Node::Kind;

Position::Kind kind_at(const Spot& spot, const GameTree::Node& node) {
  if (node.kind == NodeKind::decision)
    return node.player == kOop ? Position::Kind::oop_acts : Position::Kind::ip_acts;
  // An all-in ends the hand, but a forced line has its turns whatever it bets.
  const bool goes_on = node.stack(kOop) > 0 || (node.street == Street::flop && !spot.free_flop);
  return node.kind == NodeKind::deal && goes_on ? Position::Kind::needs_card : Position::Kind::over;
}

struct Walker {
  Result<void> operator()(int move) {
    const GameTree::Node& node = tree[place.node];
    if (move < 0 || move >= std::ssize(node.branches))
      return fail(Message("bad-path-move", "There is no move number %1 at this point.").with(move));
    const GameTree::Branch& branch = node.branches[move];
    place.history.push_back(
        {Played::Decision{node.player, branch.spellings.front(), branch.move, node.is_forced}});
    place.node = branch.next;
    return {};
  }

  Result<void> operator()(const Action& action) {
    const std::optional<int> move = tree[place.node].find_branch(action);
    return move ? (*this)(*move) : fail(no_such_move(tree[place.node], action));
  }

  Result<void> operator()(Card card) {
    if (kind_at(spot, tree[place.node]) != Position::Kind::needs_card || card.is_joker() ||
        (CardSet(spot.board) | CardSet(place.dealt)).contains(card)) {
      return fail(
          Message("bad-path-card", "%1 cannot be dealt at this point.").with(to_string(card)));
    }
    place.dealt.push_back(card);
    place.history.push_back({card});
    place.node = tree[place.node].after_deal;
    return {};
  }

  const Spot& spot;
  const GameTree& tree;
  Place place;
};

}  // namespace

Message no_such_move(const GameTree::Node& node, const Action& action) {
  if (node.branches.empty()) {
    return Message("nobody-acts", "There is no move %1 at this point, where nobody is to act.")
        .with(to_string(action));
  }
  return Message("no-such-move", "There is no move %1 at this point. The moves are %2.")
      .with(to_string(action), to_string(node.actions()));
}

Result<Place> walk(const Spot& spot, const GameTree& tree, const Steps& from_root) {
  Walker walker{spot, tree};
  for (const Step& step : from_root) {
    EXPLORER_CHECK(in_field("path", std::visit(walker, step)));
  }
  return std::move(walker.place);
}

Position outline_of(const Spot& spot, const GameTree& tree, const Place& place) {
  const GameTree::Node& node = tree[place.node];
  Position position{.kind = kind_at(spot, node),
                    .board = spot.board,
                    .pot = node.pot(),
                    .actions = node.actions(),
                    .history = place.history,
                    .oop_stack = node.stack(kOop),
                    .ip_stack = node.stack(kIp)};
  position.board.insert(position.board.end(), place.dealt.begin(), place.dealt.end());
  for (const GameTree::Branch& branch : node.branches) position.moves.push_back(branch.move);
  return position;
}

Result<Steps> steps_to_turn(const Spot& spot, const GameTree& tree, const Viewpoint& viewpoint) {
  const Actions line = spot.free_flop ? viewpoint.followed : spot.forced_line();
  Steps steps(line.begin(), line.end());
  EXPLORER_TRY(const Place place, in_field("follow", walk(spot, tree, steps)));
  const GameTree::Node& node = tree[place.node];
  if (node.kind == NodeKind::decision && node.faces_bet()) {
    steps.emplace_back(Action{Move::Kind::call});
  } else if (node.kind != NodeKind::deal || node.street != Street::flop) {
    return fail("follow", Message("line-misses-turn", "The line %1 does not lead to a turn.")
                              .with(quote(to_string(line))));
  }
  return steps;
}

}  // namespace explorer::holdem
