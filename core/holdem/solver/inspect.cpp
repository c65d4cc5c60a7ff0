#include "core/holdem/solver/inspect.hpp"

#include "core/common/try.hpp"
#include "core/holdem/game/showdown.hpp"
#include "core/holdem/game/walk.hpp"

namespace explorer::holdem {
namespace {

using ByHand = std::vector<double>;

// A place in the suits that it was solved in.
class SolvedPlace {
 public:
  SolvedPlace(const Game& game, const Place& place)
      : matchup(game.matchup), symmetry(game.symmetry) {
    for (const Card card : place.dealt) {
      renamings_.push_back(symmetry.to_solved(solved(card)));
      dealt.push_back(solved(card));
      matchup = matchup.after(dealt.back());
      symmetry = symmetry.after(dealt.back());
    }
  }

  Combo solved(Combo combo) const { return {solved(combo.high()), solved(combo.low())}; }

  std::vector<Card> dealt;
  Matchup matchup;
  Symmetry symmetry;

 private:
  Card solved(Card card) const {
    for (const SuitMap& renaming : renamings_) card = renaming(card);
    return card;
  }

  std::vector<SuitMap> renamings_;
};

// One player's side of a decision, from a pass that evaluated that player.
class Inspector {
 public:
  Inspector(const Layout& layout, NodeId node, const SolvedPlace& place, const PassRows& pass,
            Player player)
      : tree_(layout.game.tree),
        node_(tree_[node]),
        bundle_(layout.plan.bundle_of(tree_, node)),
        choice_(layout.plan.choice_of(tree_, node)),
        place_(place),
        pass_(pass),
        player_(player),
        per_chip_(layout.plan.per_chip[player]) {}

  std::vector<HandPlay> hands() const {
    const Player opponent = opponent_of(player_);
    const ByHand reach = read(player_, pass_.reach_at(choice_, player_));
    const ByHand their_reach = read(opponent, pass_.reach_at(choice_, opponent));
    const ByHand met = place_.matchup.opposing_weights(player_, their_reach.data());
    const ByHand equities = hand_equities(place_.matchup, player_, their_reach);
    std::vector<HandPlay> plays;
    plays.reserve(met.size());
    for (std::size_t hand = 0; hand < met.size(); ++hand) {
      plays.push_back({place_.matchup.hands[player_][hand], reach[hand], reach[hand] * met[hand],
                       equities[hand]});
    }
    player_ == node_.player ? add_moves(plays, met) : add_waiting_evs(plays, met);
    return in_given_suits(plays);
  }

 private:
  // A river's rows still have the hands that its card blocks.
  template <typename ValueAt>
  ByHand read_by(Player player, ValueAt value_at) const {
    const std::vector<Combo>& in_rows = pass_.board->hands->matchup.hands[player];
    ByHand by_hand;
    for (std::size_t hand = 0; hand < in_rows.size(); ++hand) {
      if (!in_rows[hand].set().overlaps(place_.matchup.board)) by_hand.push_back(value_at(hand));
    }
    average_over(place_.symmetry.orbits(place_.matchup.hands[player]), by_hand.data());
    return by_hand;
  }

  ByHand read(Player player, const float* row) const {
    return read_by(player, [row](std::size_t hand) { return row[hand]; });
  }

  ByHand values_of(int terms_index) const {
    const MoveTerms& terms = bundle_.terms[player_][terms_index];
    return read_by(player_, [&](std::size_t hand) {
      const auto cell = [&](const Buffer& rows, int row) -> double {
        return row == kNoRow ? 0 : rows.floats()[row * pass_.board->hands->length(player_) + hand];
      };
      return terms.per_met * cell(pass_.rows->met, terms.against) +
             terms.per_closed * cell(pass_.rows->closed, terms.against) +
             cell(pass_.rows->later, terms.later);
    });
  }

  // In chips from here on.
  double ev_of(double shortfall, double met) const {
    return winnings(tree_, tree_.put_in(node_, opponent_of(player_))) +
           tree_.put_in(node_, player_) + (met > 0 ? shortfall / per_chip_ / met : 0);
  }

  void add_moves(std::vector<HandPlay>& plays, const ByHand& met) const {
    const int first = choice_.can_fold ? 1 : 0;
    for (HandPlay& play : plays) play.strategy = play.move_evs = ByHand(choice_.count);
    for (int move = first; move < choice_.count; ++move) {
      const ByHand reach =
          read(player_, pass_.reach_after(choice_.first_reach + move - first, player_));
      const ByHand values = values_of(choice_.first_terms + move);
      for (std::size_t hand = 0; hand < plays.size(); ++hand) {
        plays[hand].strategy[move] = reach[hand];
        plays[hand].move_evs[move] = ev_of(values[hand], met[hand]);
      }
    }
    for (HandPlay& play : plays) {
      const double stays = std::accumulate(play.strategy.begin(), play.strategy.end(), 0.0);
      if (choice_.can_fold) play.strategy.front() = std::max(0.0, play.reach - stays);
      const double whole = choice_.can_fold ? std::max(stays, play.reach) : stays;
      for (double& share : play.strategy) share = whole > 0 ? share / whole : 0;
    }
  }

  void add_waiting_evs(std::vector<HandPlay>& plays, const ByHand& met) const {
    const ByHand values =
        choice_.opponents_terms != kNoRow
            ? values_of(choice_.opponents_terms)
            : read(player_, pass_.entry.values +
                                choice_.entry[node_.player] * pass_.board->hands->length(player_));
    for (std::size_t hand = 0; hand < plays.size(); ++hand)
      plays[hand].ev = ev_of(values[hand], met[hand]);
  }

  // Without the hands that never get here.
  std::vector<HandPlay> in_given_suits(const std::vector<HandPlay>& solved) const {
    std::vector<const HandPlay*> by_combo(Combo::kCount);
    double pairs = 0;
    for (const HandPlay& play : solved) {
      by_combo[play.combo.index()] = &play;
      pairs += play.weight;
    }
    std::vector<HandPlay> plays;
    for (const Combo combo : Combo::all()) {
      const HandPlay* play = by_combo[place_.solved(combo).index()];
      if (play == nullptr || play->weight <= 0) continue;
      plays.emplace_back(*play).combo = combo;
      plays.back().weight /= pairs;
    }
    return plays;
  }

  const GameTree& tree_;
  const GameTree::Node& node_;
  const Bundle& bundle_;
  const Choice& choice_;
  const SolvedPlace& place_;
  const PassRows& pass_;
  Player player_;
  double per_chip_;
};

// A locked mix is shown as it was given, and not as single precision rounds it.
void mark_locks(const Game& game, const Place& place, std::vector<HandPlay>& hands) {
  for (const PlacedLock& lock : game.locks) {
    if (lock.node != place.node || lock.dealt != place.dealt) continue;
    for (HandPlay& play : hands) {
      if (lock.hands.weight(play.combo) == 0) continue;
      play.is_locked = true;
      play.strategy = lock.mix;
    }
  }
}

}  // namespace

Result<Position> inspect_position(Engine& engine, const Steps& from_root, LaterPlay later,
                                  std::stop_token stop) {
  const auto& [game, plan, footprint] = engine.layout;
  EXPLORER_TRY(const Place place, walk(game.spot, game.tree, from_root));
  Position position = outline_of(game.spot, game.tree, place);
  if (position.moves.empty()) return position;
  const SolvedPlace solved(game, place);
  for (const Player player : kPlayers) {
    const PassRows pass = engine.traversal.inspect(
        solved.dealt, plan.bundle_of(game.tree, place.node),
        later == LaterPlay::best ? Pass::Goal::best_response : Pass::Goal::evaluate, player, stop);
    if (stop.stop_requested()) return cancelled();
    (player == game.tree[place.node].player ? position.hands : position.waiting_hands) =
        Inspector(engine.layout, place.node, solved, pass, player).hands();
  }
  mark_locks(game, place, position.hands);
  position.frequencies.resize(position.moves.size());
  for (HandPlay& play : position.hands) {
    for (std::size_t move = 0; move < play.strategy.size(); ++move) {
      play.ev += play.strategy[move] * play.move_evs[move];
      position.frequencies[move] += play.strategy[move] * play.weight;
    }
  }
  return position;
}

}  // namespace explorer::holdem
