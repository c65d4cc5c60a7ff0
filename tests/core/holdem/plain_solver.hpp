#pragma once

// CFR+ in double precision over an explicit tree of every card, with a payoff for every pair of
// hands. It shares nothing with the real solver but the hand evaluator and the spelling of moves.

#include <map>
#include <numeric>

#include "core/cards/hand_strength.hpp"
#include "core/holdem/solver/spot.hpp"

namespace explorer::test {

class PlainSolver {
 public:
  static constexpr std::size_t kMostHands = 5;
  using Pair = std::array<double, 2>;  // OOP's, then IP's.

  explicit PlainSolver(holdem::Spot spot) : spot_(std::move(spot)) {
    for (int player = 0; player < 2; ++player) {
      for (const holdem::Combo combo : holdem::Combo::all()) {
        const double weight = (player == 0 ? spot_.oop : spot_.ip).weight(combo);
        if (weight == 0 || combo.set().overlaps(CardSet(spot_.board))) continue;
        weights_[player].at(hands_[player].size()) = weight;
        hands_[player].push_back(combo);
      }
    }
    for (const holdem::Lock& lock : spot_.locks) locks_.emplace(to_string(lock.path), &lock);
    root_ = act({CardSet(spot_.board)}, 0, 0);
  }

  void solve(int iterations) {
    for (iteration_ = 1; iteration_ <= iterations; ++iteration_) {
      for (int player = 0; player < 2; ++player)
        walk(root_, player, weights_[1 - player], Goal::train);
    }
  }

  Pair best_responses() { return {value(0, Goal::respond), value(1, Goal::respond)}; }
  Pair evs() { return {value(0, Goal::evaluate), value(1, Goal::evaluate)}; }

  // Takes another solver's strategy. `hands_at(path)` lists the hands that get to a decision.
  template <typename HandsAt>
  void adopt(HandsAt hands_at) {
    adopt(root_, hands_at);
  }

 private:
  enum class Goal : std::uint8_t { train, respond, evaluate };
  using ByHand = std::array<double, kMostHands>;

  struct State {
    CardSet board;
    Pair in{};  // Since the root.
    std::string path;
    std::size_t moves = 0;

    State then(const std::string& step) const {
      return {board, in, path.empty() ? step : path + ',' + step, moves + 1};
    }
  };

  struct Node {
    int player = -1;  // -1 for a card to come, or for the end if there are no children.
    std::vector<Node> children;
    std::string path;  // Of a decision.
    std::string move;
    ByHand regrets{};  // These three are of the move that leads here.
    ByHand sums{};
    ByHand locked_share{};
    std::array<bool, kMostHands> is_locked{};
    double chance = 0;
    std::vector<ByHand> payoffs;  // For each player and hand, against each of the other's.
  };

  bool can_meet(int player, std::size_t mine, std::size_t theirs, CardSet board) const {
    const CardSet a = hands_[player][mine].set();
    const CardSet b = hands_[1 - player][theirs].set();
    return !a.overlaps(b) && !(a | b).overlaps(board);
  }

  Node end(const State& state, int folder) const {
    const double matched = std::min(state.in[0], state.in[1]);
    const double pot = spot_.pot + 2 * matched;
    const double rake = std::min(pot * spot_.rake.percent / 100, spot_.rake.cap.value_or(pot));
    Node node{.payoffs = std::vector<ByHand>(2 * kMostHands)};
    for (int player = 0; player < 2; ++player) {
      for (std::size_t mine = 0; mine < hands_[player].size(); ++mine) {
        for (std::size_t theirs = 0; theirs < hands_[1 - player].size(); ++theirs) {
          if (!can_meet(player, mine, theirs, state.board)) continue;
          const auto order =
              folder >= 0 ? int{folder != player} <=> int{folder == player}
                          : hand_strength(hands_[player][mine].set() | state.board) <=>
                                hand_strength(hands_[1 - player][theirs].set() | state.board);
          const double share = order > 0 ? 1 : order == 0 ? 0.5 : 0;
          node.payoffs[player * kMostHands + mine][theirs] = share * (pot - rake) - matched;
        }
      }
    }
    return node;
  }

  Node close_street(const State& state) const {
    if (state.board.size() == 5) return end(state, -1);
    Node node{.chance = 1.0 / (kDeckSize - 4 - state.board.size())};
    for (int index = 0; index < kDeckSize; ++index) {
      if (state.board.contains(Card(index))) continue;
      State next = state.then(to_string(Card(index)));
      next.board = next.board | Card(index);
      node.children.push_back(next.in[0] >= spot_.stack ? close_street(next)
                                                        : act(next, next.in[0], 0));
    }
    return node;
  }

  // Each total that the player may bet or raise to, with its name.
  std::map<double, std::string> totals(const State& state, double before_street, int player) const {
    const double faced = state.in[1 - player];
    const holdem::BetSizing& sizing = spot_.sizing;
    std::map<double, std::string> found;
    const auto add = [&](double total, const std::string& name) {
      if (faced < spot_.stack)
        found[std::min(total, spot_.stack)] = total >= spot_.stack ? "a" : name;
    };
    const auto bet = [&](double percent) {
      add(faced + (spot_.pot + 2 * faced) * percent / 100, "b" + format_number(percent));
    };
    if (state.board.size() == 3 && !spot_.free_flop) {
      if (state.moves < spot_.flop_line.size() && spot_.flop_line[state.moves].size > 0)
        bet(spot_.flop_line[state.moves].size);
    } else if (faced == state.in[player]) {
      const std::array sizes{&sizing.oop_flop, &sizing.ip_flop,   &sizing.oop_turn,
                             &sizing.ip_turn,  &sizing.oop_river, &sizing.ip_river};
      std::ranges::for_each(*sizes.at(2 * (state.board.size() - 3) + player), bet);
    } else {
      for (const double multiple : sizing.raises.multiples)
        add(before_street + multiple * (faced - before_street), "r" + format_number(multiple));
      if (sizing.raises.all_in) add(spot_.stack, "a");
    }
    return found;
  }

  Node act(const State& state, double before_street, int player) const {
    Node node{.player = player, .path = state.path};
    const auto add = [&](const std::string& move, double total, auto make) {
      State next = state.then(move);
      next.in[player] = total;
      node.children.emplace_back(make(next)).move = move;
    };
    const auto reply = [&](const State& next) { return act(next, before_street, 1 - player); };
    const auto close = [&](const State& next) { return close_street(next); };
    const auto bets = totals(state, before_street, player);
    if (state.in[player] < state.in[1 - player]) {
      add("f", state.in[player], [&](const State& next) { return end(next, player); });
      add("c", state.in[1 - player], close);
    } else if (state.board.size() > 3 || spot_.free_flop || bets.empty()) {
      player == 0 ? add("x", state.in[0], reply) : add("x", state.in[1], close);
    }
    for (const auto& [total, name] : bets) add(name, total, reply);
    const auto [first, last] = locks_.equal_range(state.path);
    for (auto lock = first; lock != last; ++lock) apply(*lock->second, node);
    return node;
  }

  void apply(const holdem::Lock& lock, Node& node) const {
    for (std::size_t hand = 0; hand < hands_[node.player].size(); ++hand) {
      if (lock.hands.weight(hands_[node.player][hand]) == 0) continue;
      node.is_locked[hand] = true;
      for (Node& child : node.children) {
        child.locked_share[hand] = 0;
        for (const auto& [action, share] : lock.mix)
          child.locked_share[hand] += to_string(action) == child.move ? share : 0;
      }
    }
  }

  template <typename HandsAt>
  void adopt(Node& node, HandsAt hands_at) {
    if (node.player >= 0) {
      const std::vector<holdem::Combo>& hands = hands_[node.player];
      for (const auto& play : hands_at(node.path)) {
        const auto hand = std::ranges::find(hands, play.combo) - hands.begin();
        for (std::size_t move = 0; move < node.children.size(); ++move)
          node.children[move].sums.at(hand) = play.strategy.at(move);
      }
    }
    for (Node& child : node.children) adopt(child, hands_at);
  }

  static constexpr std::size_t kMostMoves = 4;
  using ByMove = std::array<ByHand, kMostMoves>;

  static ByMove strategy(const Node& node, ByHand Node::* part) {
    ByMove shares{};
    const auto count = static_cast<double>(node.children.size());
    for (std::size_t hand = 0; hand < kMostHands; ++hand) {
      double sum = 0;
      for (const Node& child : node.children) sum += (child.*part)[hand];
      for (std::size_t move = 0; const Node& child : node.children) {
        shares.at(move++)[hand] = node.is_locked[hand] ? child.locked_share[hand]
                                  : sum > 0            ? (child.*part)[hand] / sum
                                                       : 1 / count;
      }
    }
    return shares;
  }

  ByHand choose(Node& node, const ByHand& reach, Goal goal) {
    const ByMove shares = strategy(node, goal == Goal::train ? &Node::regrets : &Node::sums);
    const std::size_t count = node.children.size();
    ByMove options{};
    for (std::size_t move = 0; move < count; ++move)
      options[move] = walk(node.children[move], node.player, reach, goal);
    ByHand values{};
    for (std::size_t hand = 0; hand < kMostHands; ++hand) {
      double best = options[0][hand];
      for (std::size_t move = 0; move < count; ++move) {
        values[hand] += shares[move][hand] * options[move][hand];
        best = std::max(best, options[move][hand]);
      }
      if (goal == Goal::respond && !node.is_locked[hand]) values[hand] = best;
      for (std::size_t move = 0; goal == Goal::train && move < count; ++move) {
        double& regret = node.children[move].regrets[hand];
        regret = std::max(0.0, regret + options[move][hand] - values[hand]);
      }
    }
    return values;
  }

  ByHand walk(Node& node, int player, const ByHand& reach, Goal goal) {
    if (node.player == player) return choose(node, reach, goal);
    ByHand values{};
    for (std::size_t hand = 0; node.children.empty() && hand < kMostHands; ++hand)
      values[hand] = dot(reach, node.payoffs[player * kMostHands + hand]);
    const bool is_opponents = node.player >= 0;
    const ByMove shares = is_opponents
                              ? strategy(node, goal == Goal::train ? &Node::regrets : &Node::sums)
                              : ByMove();
    for (std::size_t move = 0; move < node.children.size(); ++move) {
      ByHand next = reach;
      for (std::size_t hand = 0; hand < kMostHands; ++hand) {
        next[hand] *= is_opponents ? shares[move][hand] : node.chance;
        if (goal == Goal::train)
          node.children[move].sums[hand] += next[hand] * iteration_ * iteration_;
      }
      std::ranges::transform(values, walk(node.children[move], player, next, goal), values.begin(),
                             std::plus());
    }
    return values;
  }

  static double dot(const ByHand& a, const ByHand& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
  }

  double value(int player, Goal goal) {
    double pairs = 0;
    for (std::size_t oop = 0; oop < hands_[0].size(); ++oop) {
      for (std::size_t ip = 0; ip < hands_[1].size(); ++ip)
        pairs += can_meet(0, oop, ip, {}) ? weights_[0][oop] * weights_[1][ip] : 0;
    }
    return dot(weights_[player], walk(root_, player, weights_[1 - player], goal)) / pairs;
  }

  holdem::Spot spot_;
  std::multimap<std::string, const holdem::Lock*> locks_;
  std::array<std::vector<holdem::Combo>, 2> hands_;
  std::array<ByHand, 2> weights_{};
  Node root_;
  int iteration_ = 0;
};

}  // namespace explorer::test
