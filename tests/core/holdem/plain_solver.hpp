#pragma once

// CFR+ in double precision over an explicit tree, with a loop over every pair of hands. It shares
// nothing with the real solver but the hand evaluator.

#include <numeric>
#include <set>

#include "core/cards/hand_strength.hpp"
#include "core/holdem/solver/spot.hpp"

namespace explorer::test {

class PlainSolver {
 public:
  explicit PlainSolver(holdem::Spot spot) : spot_(std::move(spot)) {
    for (int player = 0; player < 2; ++player) {
      for (const holdem::Combo combo : holdem::Combo::all()) {
        const double weight = (player == 0 ? spot_.oop : spot_.ip).weight(combo);
        if (weight == 0 || combo.set().overlaps(CardSet(spot_.board))) continue;
        hands_[player].push_back(combo.set());
        weights_[player].push_back(weight);
      }
    }
    root_ = act(CardSet(spot_.board), {}, 0, 0);
  }

  // OOP's value lies between these.
  std::pair<double, double> solve(int iterations) {
    for (iteration_ = 1; iteration_ <= iterations; ++iteration_) {
      for (int player = 0; player < 2; ++player) walk(root_, player, weights_[1 - player], true);
    }
    return {spot_.pot - best_response(1), best_response(0)};
  }

 private:
  using ByHand = std::vector<double>;
  using Chips = std::array<double, 2>;  // Put in since the root.
  struct Node {
    int player = -1;  // -1 for a card to come, or for the end if there are no children.
    int folder = -1;
    CardSet board;
    Chips in{};
    std::vector<Node> children;
    std::vector<ByHand> regrets;
    std::vector<ByHand> sums;
  };

  Node close_street(CardSet board, Chips in) const {
    Node node{.board = board, .in = in};
    for (int index = 0; board.size() < 5 && index < kDeckSize; ++index) {
      if (!board.contains(Card(index)))
        node.children.push_back(act(board | Card(index), in, in[0], 0));
    }
    return node;
  }

  Node act(CardSet board, Chips in, double before_street, int player) const {
    if (before_street >= spot_.stack) return close_street(board, in);
    Node node{.player = player, .board = board};
    const double faced = in[1 - player];
    const holdem::BetSizing& sizing = spot_.sizing;
    std::set<double> totals;
    if (faced == in[player]) {
      node.children.push_back(player == 0 ? act(board, in, before_street, 1)
                                          : close_street(board, in));
      const std::array sizes{sizing.oop_turn, sizing.ip_turn, sizing.oop_river, sizing.ip_river};
      for (const double percent : sizes[2 * (board.size() - 4) + player])
        totals.insert(std::min(spot_.stack, faced + (spot_.pot + 2 * faced) * percent / 100));
    } else {
      node.children.push_back({.folder = player, .board = board, .in = in});
      node.children.push_back(close_street(board, {faced, faced}));
      for (const double multiple : sizing.raises.multiples)
        totals.insert(std::min(spot_.stack, before_street + multiple * (faced - before_street)));
      if (sizing.raises.all_in) totals.insert(spot_.stack);
    }
    for (const double total : totals) {
      in[player] = total;
      if (total > faced) node.children.push_back(act(board, in, before_street, 1 - player));
    }
    node.regrets = node.sums = std::vector(node.children.size(), ByHand(hands_[player].size()));
    return node;
  }

  static std::vector<ByHand> normalized(std::vector<ByHand> rows) {
    for (std::size_t hand = 0; hand < rows[0].size(); ++hand) {
      double sum = 0;
      for (const ByHand& row : rows) sum += row[hand];
      for (ByHand& row : rows)
        row[hand] = sum > 0 ? row[hand] / sum : 1.0 / static_cast<double>(rows.size());
    }
    return rows;
  }

  ByHand settle(const Node& node, int player, const ByHand& reach) const {
    ByHand values(hands_[player].size());
    for (std::size_t mine = 0; mine < values.size(); ++mine) {
      for (std::size_t theirs = 0; theirs < reach.size(); ++theirs) {
        const CardSet a = hands_[player][mine];
        const CardSet b = hands_[1 - player][theirs];
        if (a.overlaps(b) || (a | b).overlaps(node.board)) continue;
        const auto order =
            node.folder >= 0 ? std::abs(node.folder - player) <=> std::abs(1 - node.folder - player)
                             : hand_strength(a | node.board) <=> hand_strength(b | node.board);
        values[mine] += reach[theirs] * ((order > 0    ? 1
                                          : order == 0 ? 0.5
                                                       : 0) *
                                             (spot_.pot + node.in[0] + node.in[1]) -
                                         node.in[player]);
      }
    }
    return values;
  }

  ByHand choose(Node& node, const ByHand& reach, bool training) {
    std::vector<ByHand> options;
    options.reserve(node.children.size());
    for (Node& child : node.children) options.push_back(walk(child, node.player, reach, training));
    const std::vector<ByHand> strategy = normalized(node.regrets);
    ByHand values = training ? ByHand(options[0].size()) : options[0];
    for (std::size_t hand = 0; hand < values.size(); ++hand) {
      for (std::size_t move = 0; move < options.size(); ++move)
        values[hand] = training ? values[hand] + strategy[move][hand] * options[move][hand]
                                : std::max(values[hand], options[move][hand]);
      for (std::size_t move = 0; training && move < options.size(); ++move)
        node.regrets[move][hand] =
            std::max(0.0, node.regrets[move][hand] + options[move][hand] - values[hand]);
    }
    return values;
  }

  ByHand walk(Node& node, int player, const ByHand& reach, bool training) {
    if (node.children.empty()) return settle(node, player, reach);
    if (node.player == player) return choose(node, reach, training);
    const auto strategy = node.player < 0
                              ? std::vector(node.children.size(), ByHand(reach.size(), 1.0 / 44))
                              : normalized(training ? node.regrets : node.sums);
    ByHand values(hands_[player].size());
    for (std::size_t move = 0; move < node.children.size(); ++move) {
      ByHand next = reach;
      for (std::size_t hand = 0; hand < next.size(); ++hand) {
        next[hand] *= strategy[move][hand];
        if (training && node.player >= 0)
          node.sums[move][hand] += next[hand] * iteration_ * iteration_;
      }
      std::ranges::transform(values, walk(node.children[move], player, next, training),
                             values.begin(), std::plus());
    }
    return values;
  }

  double best_response(int player) {
    const auto total = [&](const ByHand& values) {
      return std::inner_product(values.begin(), values.end(), weights_[player].begin(), 0.0);
    };
    const double pairs =
        total(settle({.folder = 1 - player}, player, weights_[1 - player])) / spot_.pot;
    return total(walk(root_, player, weights_[1 - player], false)) / pairs;
  }

  holdem::Spot spot_;
  std::array<std::vector<CardSet>, 2> hands_;
  std::array<ByHand, 2> weights_;
  Node root_;
  int iteration_ = 0;
};

}  // namespace explorer::test
