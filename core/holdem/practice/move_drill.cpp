#include "core/holdem/practice/move_drill.hpp"

#include <deque>
#include <map>
#include <mutex>

#include "core/common/try.hpp"
#include "core/holdem/game/outline.hpp"
#include "core/holdem/game/walk.hpp"
#include "core/holdem/practice/spot_key.hpp"

namespace explorer::holdem {
namespace {

using practice::Random;
using practice::Sampled;
using DecisionPointer = std::shared_ptr<const SolvedDecision>;

practice::Subject subject_of_moves(const Spot& spot, const MoveScope& scope, double pot) {
  const std::string where = scope.decision ? "at=" + to_string(*scope.decision)
                            : scope.player ? "player=" + to_string(*scope.player)
                                           : "player=both";
  return {"holdem", spot_key(spot) + '\n' + where, spot_title(spot) + ' ' + where, "chips", pot};
}

// Each combo's weight in a range, unless these cards block it.
std::vector<double> live_weights(const Range& range, CardSet gone) {
  std::vector<double> weights;
  weights.reserve(Combo::kCount);
  for (const Combo combo : Combo::all())
    weights.push_back(combo.set().overlaps(gone) ? 0 : range.weight(combo));
  return weights;
}

Card any_card_but(CardSet gone, Random& random) {
  for (std::uniform_int_distribution<int> any(0, kDeckSize - 1);;) {
    if (const Card card(any(random)); !gone.contains(card)) return card;
  }
}

// Those with a choice on the root's street, the earliest first.
std::vector<Steps> first_decisions(const GameTree& tree) {
  constexpr std::size_t kMost = 24;
  std::vector<Steps> found;
  for (std::deque<std::pair<NodeId, Steps>> open{{NodeId::root, {}}};
       !open.empty() && found.size() < kMost; open.pop_front()) {
    const auto& [node, path] = open.front();
    if (tree[node].branches.size() > 1) found.push_back(path);
    for (const GameTree::Branch& branch : tree[node].branches)
      open.emplace_back(branch.next, path).second.emplace_back(branch.spellings.front());
  }
  return found;
}

class MoveDrill : public practice::Drill {
 public:
  MoveDrill(const Spot& spot, GameTree tree, double tolerance, const MoveScope& scope, double pot,
            PositionAt position_at)
      : Drill(subject_of_moves(spot, scope, pot)),
        spot_(spot),
        tree_(std::move(tree)),
        tolerance_(tolerance),
        scope_(scope),
        position_at_(std::move(position_at)),
        oop_weights_(live_weights(spot.oop, CardSet(spot.board))) {
    for (const Combo combo : Combo::all()) {
      double& weight = oop_weights_[combo.index()];
      if (weight > 0) weight *= spot.ip.combo_count(CardSet(spot.board) | combo.set());
    }
  }

  Result<std::vector<Sampled>> sample(Random& random, std::stop_token stop) const override {
    constexpr int kRounds = 6;
    constexpr int kMostRounds = 600;  // One seat may seldom get to act.
    constexpr int kHandsAtOneDecision = 48;
    constexpr int kHandsAtEach = 6;
    std::vector<Sampled> sampled;
    if (scope_.decision) {
      EXPLORER_TRY(const DecisionPointer only, decision_at(*scope_.decision, stop));
      add_hands(only, kHandsAtOneDecision, random, sampled);
      return sampled;
    }

    int rounds = 0;
    for (; rounds < kRounds || (sampled.empty() && rounds < kMostRounds); ++rounds) {
      EXPLORER_TRY(const std::vector<DecisionPointer> met, play_a_round(random, stop));
      for (const DecisionPointer& decision : met) {
        if (!scope_.player || scope_.player == actor_at(decision->position))
          add_hands(decision, kHandsAtEach, random, sampled);
      }
    }
    for (Sampled& each : sampled) each.frequency /= rounds * (scope_.player ? 1 : 2);
    return sampled;
  }

  practice::QuestionPointer recall(std::string_view text, std::stop_token stop) const override {
    const std::optional<AskedMove> asked = parse_asked_move(text);
    if (!asked) return nullptr;
    const DecisionPointer decision = decision_at(asked->path, stop).value_or(nullptr);
    const HandPlay* play = decision ? decision->find(asked->combo) : nullptr;
    return play == nullptr ? nullptr : std::make_shared<MoveQuestion>(decision, *play, tolerance_);
  }

  // The first street's decisions all come from one pass for each kind of later play, as long as
  // they are looked at together.
  Result<void> prepare(const std::stop_token& stop) {
    const std::vector<Steps> paths =
        scope_.decision ? std::vector<Steps>(1, *scope_.decision) : first_decisions(tree_);
    std::vector<Position> solved;
    for (const Steps& path : paths) {
      EXPLORER_TRY(solved.emplace_back(), position_at_(path, LaterPlay::solved, stop));
    }
    for (auto position = solved.begin(); const Steps& path : paths) {
      EXPLORER_TRY(const Position with_best_play, position_at_(path, LaterPlay::best, stop));
      known_[to_string(path)] =
          std::make_shared<const SolvedDecision>(path, std::move(*position++), with_best_play);
    }
    return {};
  }

 private:
  // A look at the flop takes a whole iteration, and at a turn a few milliseconds, so those are
  // kept.
  Result<DecisionPointer> decision_at(const Steps& path, const std::stop_token& stop) const {
    constexpr std::size_t kMostTurnsKept = 200;
    const std::scoped_lock lock(mutex_);
    const std::string key = to_string(path);
    if (const auto found = known_.find(key); found != known_.end()) return found->second;
    EXPLORER_TRY(Position position, position_at_(path, LaterPlay::solved, stop));
    EXPLORER_TRY(const Position with_best_play, position_at_(path, LaterPlay::best, stop));
    const std::size_t cards = position.board.size();
    DecisionPointer decision =
        std::make_shared<const SolvedDecision>(path, std::move(position), with_best_play);
    if (cards == spot_.board.size() || (cards == 4 && known_.size() < kMostTurnsKept))
      known_[key] = decision;
    return decision;
  }

  // Two hands are dealt, and both play as the solve does. It gives the decisions with a choice.
  Result<std::vector<DecisionPointer>> play_a_round(Random& random,
                                                    const std::stop_token& stop) const {
    const auto any_combo = [&](const std::vector<double>& weights) {
      return Combo::all()[practice::pick_by_weight(weights, random)];
    };
    const Combo oop = any_combo(oop_weights_);
    CardSet gone = CardSet(spot_.board) | oop.set();
    const PerPlayer<Combo> hands{{oop, any_combo(live_weights(spot_.ip, gone))}};
    gone = gone | hands[kIp].set();

    std::vector<DecisionPointer> met;
    Steps path;
    for (const GameTree::Node* node = &tree_[NodeId::root];;) {
      if (node->kind == GameTree::Node::Kind::deal && node->stack(kOop) > 0) {
        const Card card = any_card_but(gone, random);
        gone = gone | card;
        path.emplace_back(card);
        node = &tree_[node->after_deal];
        continue;
      }
      if (node->branches.empty()) return met;
      std::size_t move = 0;
      if (node->branches.size() > 1) {
        EXPLORER_TRY(met.emplace_back(), decision_at(path, stop));
        const HandPlay* play = met.back()->find(hands[node->player]);
        if (play == nullptr) return met;  // It gets here less often than single precision can say.
        move = practice::pick_by_weight(play->strategy, random);
      }
      path.emplace_back(node->branches[move].spellings.front());
      node = &tree_[node->branches[move].next];
    }
  }

  // Together they stand for one visit.
  void add_hands(const DecisionPointer& decision, int count, Random& random,
                 std::vector<Sampled>& sampled) const {
    const std::vector<HandPlay>& plays = decision->position.hands;
    if (plays.empty()) return;
    std::vector<double> weights(plays.size());
    std::ranges::transform(plays, weights.begin(), &HandPlay::weight);
    for (int hand = 0; hand < count; ++hand) {
      const HandPlay& play = plays[practice::pick_by_weight(weights, random)];
      sampled.push_back({std::make_shared<MoveQuestion>(decision, play, tolerance_), 1.0 / count});
    }
  }

  Spot spot_;
  GameTree tree_;
  double tolerance_;
  MoveScope scope_;
  PositionAt position_at_;
  std::vector<double> oop_weights_;  // By how many of the other range's hands each can meet.
  mutable std::mutex mutex_;
  mutable std::map<std::string, DecisionPointer> known_;
};

}  // namespace

Result<practice::DrillPointer> move_drill(const Spot& spot, const Accuracy& accuracy,
                                          const MoveScope& scope, PositionAt position_at,
                                          std::stop_token stop) {
  EXPLORER_TRY(GameTree tree, GameTree::make(spot));
  EXPLORER_TRY(const Place place, walk(spot, tree, scope.decision.value_or(Steps())));
  if (scope.decision && tree[place.node].branches.size() < 2) {
    return fail(Message("no-decision-shown",
                        "The Strategy view is not at a decision with more than one move."));
  }
  const double pot = scope.decision ? tree[place.node].pot() : spot.pot;
  auto drill = std::make_shared<MoveDrill>(spot, std::move(tree), tolerance_of(spot, accuracy),
                                           scope, pot, std::move(position_at));
  EXPLORER_CHECK(drill->prepare(stop));
  return drill;
}

}  // namespace explorer::holdem
