#include "core/holdem/solver/inspect.hpp"

#include "core/common/try.hpp"
#include "core/holdem/game/showdown.hpp"

namespace explorer::holdem {
namespace {

class Walker {
 public:
  Walker(const Spot& spot, const GamePlan& plan, Subgame& root)
      : spot_(spot), plan_(plan), subgame_(&root), board_(spot.board) {
    if (street_of(board_) != Street::flop) start(plan.turn, 0);
    if (street_of(board_) == Street::river) start(plan.rivers.front(), 0);
  }

  Result<void> follow(int move) {
    const std::vector<int> legal = legal_branches();
    if (move < 0 || move >= std::ssize(legal))
      return fail("path",
                  Message("bad-path-move", "There is no move number %1 at this point.").with(move));
    const BettingTree::Node& node = tree_->nodes[at_.code];
    put_in_[node.player] = node.branches[legal[move]].moves[lane_].amount;
    at_ = node.branches[legal[move]].next;
    return {};
  }

  Result<void> follow(Card card) {
    if (kind() != Position::Kind::needs_card || card.is_joker() || CardSet(board_).contains(card)) {
      return fail(
          "path",
          Message("bad-path-card", "%1 cannot be dealt at this point.").with(to_string(card)));
    }
    board_.push_back(card);
    renamings_.push_back(subgame_->symmetry().to_solved(solved(card)));
    if (tree_ == nullptr) {
      subgame_ = &subgame_->enter(solved(card), {Pass::Goal::evaluate});
      start(plan_.turn, 0);
      return {};
    }
    const auto line =
        static_cast<int>(std::ranges::find(plan_.to_river, at_.ending()) - plan_.to_river.begin());
    start(plan_.rivers[line / plan_.width], line % plan_.width);
    return {};
  }

  Position position() {
    Position position{.kind = kind(), .board = board_};
    position.pot = (tree_ != nullptr ? tree_->lanes[lane_] : plan_.turn.lanes.front()).pot +
                   put_in_[kOop] + put_in_[kIp];
    if (tree_ != nullptr && at_.is_node()) describe(tree_->nodes[at_.code], position);
    return position;
  }

 private:
  void start(const BettingTree& tree, int lane) {
    tree_ = &tree;
    lane_ = lane;
    at_ = tree.root;
    put_in_ = {};
  }

  Card solved(Card card) const {
    for (const SuitMap& renaming : renamings_) card = renaming(card);
    return card;
  }

  Position::Kind kind() const {
    using enum Position::Kind;
    if (tree_ == nullptr) return needs_card;
    if (at_.is_node()) return tree_->nodes[at_.code].player == kOop ? oop_acts : ip_acts;
    return tree_->endings[at_.ending()].kind == BettingTree::Ending::Kind::next_street ? needs_card
                                                                                       : over;
  }

  std::vector<int> legal_branches() const {
    std::vector<int> legal;
    if (tree_ == nullptr || !at_.is_node()) return legal;
    const auto& branches = tree_->nodes[at_.code].branches;
    for (int branch = 0; branch < std::ssize(branches); ++branch) {
      if (branches[branch].legal[lane_] > 0) legal.push_back(branch);
    }
    return legal;
  }

  // Values the street that the walk is on, and notes where each of its hands is in the rows.
  void evaluate(Player player) {
    const Pass pass{Pass::Goal::evaluate, player};
    subgame_->run(pass, {});
    const bool dealt_river =
        street_of(board_) == Street::river && street_of(spot_.board) != Street::river;
    matchup_ = dealt_river ? subgame_->matchup().after(solved(board_.back())) : subgame_->matchup();
    const Symmetry symmetry =
        dealt_river ? subgame_->symmetry().after(solved(board_.back())) : subgame_->symmetry();
    const Rivers::River* river = street_of(board_) == Street::river
                                     ? &subgame_->rivers().find(solved(board_.back()))
                                     : nullptr;
    rows_ = river == nullptr
                ? subgame_->rows()
                : subgame_->rivers().run_one(*river, static_cast<int>(tree_ - plan_.rivers.data()),
                                             pass, subgame_->rows());
    for (const Player side : kPlayers) {
      orbits_[side] = symmetry.orbits(matchup_.hands[side]);
      places_[side].resize(Combo::kCount);
      for (std::size_t i = 0; i < matchup_.hands[side].size(); ++i) {
        const Combo hand =
            subgame_->matchup()
                .hands[side][river == nullptr ? i : river->hands[side][i].turn_index];
        places_[side][hand.index()] = river == nullptr ? i : i * plan_.width + lane_;
      }
    }
  }

  std::vector<double> row(Player player, float* Rows::* part, int sequence) const {
    std::vector<double> by_hand;
    for (const Combo hand : matchup_.hands[player])
      by_hand.push_back(
          (rows_[player].*part)[sequence * rows_[player].length + places_[player][hand.index()]]);
    average_over(orbits_[player], by_hand.data());
    return by_hand;
  }

  void describe(const BettingTree::Node& node, Position& position) {
    const Player player = node.player;
    evaluate(player);
    const std::vector<double> opponent =
        row(opponent_of(player), &Rows::reach, node.sequences[opponent_of(player)]);
    const std::vector<double> opposing = matchup_.opposing_weights(player, opponent.data());
    const std::vector<double> equities = hand_equities(matchup_, player, opponent);
    std::vector<std::vector<double>> reach;
    std::vector<std::vector<double>> values;
    for (const int branch : legal_branches()) {
      position.moves.push_back(node.branches[branch].moves[lane_]);
      reach.push_back(row(player, &Rows::reach, node.first_sequence + branch));
      values.push_back(row(player, &Rows::values, node.first_sequence + branch));
    }
    position.frequencies.resize(reach.size());
    double pairs = 0;
    for (const Combo combo : Combo::all()) {
      const std::size_t hand = std::ranges::find(matchup_.hands[player],
                                                 Combo(solved(combo.high()), solved(combo.low()))) -
                               matchup_.hands[player].begin();
      if (hand == opposing.size() || opposing[hand] <= 0) continue;
      HandPlay play{.combo = combo,
                    .equity = equities[hand],
                    .ev = tree_->lanes[lane_].pot / 2 + put_in_[player]};
      for (const auto& branch : reach) play.reach += branch[hand];
      if (play.reach <= 0) continue;
      pairs += play.weight = play.reach * opposing[hand];
      for (std::size_t move = 0; move < reach.size(); ++move) {
        const double share = play.strategy.emplace_back(reach[move][hand] / play.reach);
        play.ev += share * values[move][hand] * spot_.pot / opposing[hand];
        position.frequencies[move] += share * play.weight;
      }
      position.hands.push_back(std::move(play));
    }
    for (HandPlay& play : position.hands) play.weight /= pairs;
    for (double& frequency : position.frequencies) frequency = pairs > 0 ? frequency / pairs : 0;
  }

  const Spot& spot_;
  const GamePlan& plan_;
  Subgame* subgame_;
  std::vector<Card> board_;
  std::vector<SuitMap> renamings_;
  const BettingTree* tree_ = nullptr;  // None while a line waits for its turn.
  int lane_ = 0;
  BettingTree::Link at_;
  PerPlayer<double> put_in_{};

  Matchup matchup_;
  PerPlayer<Rows> rows_;
  PerPlayer<std::vector<std::size_t>> places_;  // By combo.
  PerPlayer<Symmetry::Orbits> orbits_;
};

}  // namespace

Result<Position> inspect_position(const Spot& spot, const GamePlan& plan, Subgame& root,
                                  const Path& path) {
  Walker walker(spot, plan, root);
  for (const auto& step : path) {
    EXPLORER_CHECK(std::visit([&](auto next) { return walker.follow(next); }, step));
  }
  return walker.position();
}

}  // namespace explorer::holdem
