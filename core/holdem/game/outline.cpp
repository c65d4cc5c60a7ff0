#include "core/holdem/game/outline.hpp"

#include "core/common/try.hpp"
#include "core/holdem/game/walk.hpp"

namespace explorer::holdem {
namespace {

void collect_lines(const GameTree& tree, NodeId at, Actions& line, std::vector<Actions>& lines) {
  const GameTree::Node& node = tree[at];
  if (node.kind == GameTree::Node::Kind::deal && node.stack(kOop) > 0) lines.push_back(line);
  for (const GameTree::Branch& branch : node.branches) {
    line.push_back(branch.spellings.front());
    collect_lines(tree, branch.next, line, lines);
    line.pop_back();
  }
}

}  // namespace

Result<Position> outline_position(const Spot& spot, const Steps& from_root) {
  EXPLORER_TRY(const GameTree tree, GameTree::make(spot));
  EXPLORER_TRY(const Place place, walk(spot, tree, from_root));
  return outline_of(spot, tree, place);
}

Result<std::vector<Actions>> lines_to_turn(const Spot& spot) {
  EXPLORER_TRY(const GameTree tree, GameTree::make(spot));
  std::vector<Actions> lines;
  Actions line;
  if (street_of(spot.board) == Street::flop) collect_lines(tree, NodeId::root, line, lines);
  return lines;
}

Result<Steps> line_to_turn(const Spot& spot, const Viewpoint& viewpoint) {
  EXPLORER_TRY(const GameTree tree, GameTree::make(spot));
  return steps_to_turn(spot, tree, viewpoint);
}

Player measured_player(const Spot& spot, const Viewpoint& viewpoint) {
  Player bettor = kOop;
  Player mover = kOop;
  for (const Action& action : spot.free_flop ? viewpoint.followed : spot.flop_line) {
    if (action.kind >= Move::Kind::bet) bettor = mover;
    mover = opponent_of(mover);
  }
  return viewpoint.player.value_or(bettor);
}

}  // namespace explorer::holdem
