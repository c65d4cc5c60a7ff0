#include "core/holdem/solver/plan.hpp"

#include <deque>
#include <numeric>
#include <ranges>

namespace explorer::holdem {
namespace {

// No value is larger. That leaves 16-bit regrets room to grow, and still tells small ones apart.
constexpr double kLargestValue = 256;

// One street's betting after one line of the earlier streets.
struct Round {
  NodeId first{};
  PerPlayer<int> entry{};
  int rows = 0;
};

// Each way for a round to close has a row of each player's.
int count_closings(const GameTree& tree, NodeId at) {
  const GameTree::Node& node = tree[at];
  int closings = node.branches.empty() && node.kind != GameTree::Node::Kind::fold ? 1 : 0;
  for (const GameTree::Branch& branch : node.branches)
    closings += count_closings(tree, branch.next);
  return closings;
}

// Small bundles stay in the cache, so each ends as soon as few of its lanes would be empty.
std::vector<std::vector<Round>> pack_rounds(std::vector<Round> rounds) {
  constexpr int kRowsPerEmptyLane = 12;
  std::ranges::stable_sort(rounds, std::greater(), &Round::rows);
  std::deque<Round> left(rounds.begin(), rounds.end());
  std::vector<std::vector<Round>> bundles;
  int rows = 0;
  const auto empty_lanes = [&] { return static_cast<int>(padded(rows)) - rows; };
  while (!left.empty()) {
    if (empty_lanes() * kRowsPerEmptyLane <= rows) {
      bundles.emplace_back();
      rows = 0;
    }
    rows += bundles.back().emplace_back(left.front()).rows;
    left.pop_front();
    for (; !left.empty() && left.back().rows <= empty_lanes(); left.pop_back())
      rows += bundles.back().emplace_back(left.back()).rows;
  }
  return bundles;
}

class BundleCompiler {
 public:
  BundleCompiler(const GameTree& tree, Street street, Plan& plan, std::vector<Round>& next_rounds)
      : tree_(tree), plan_(plan), street_(plan.streets[street]), next_rounds_(next_rounds) {}

  void compile(const std::vector<Round>& rounds) && {
    for (const Round& round : rounds) {
      const Trail start{round.entry};
      tree_[round.first].branches.empty() ? pass_all_in(round.first, start)
                                          : decide(round.first, start);
    }
    for (const Player player : kPlayers) {
      // Values are backed up from the end of the list.
      std::vector<bool> is_started(bundle_.later_rows[player]);
      for (Choice& choice : bundle_.choices[player] | std::views::reverse) {
        if (choice.adds_to == kNoRow) continue;
        choice.adds_first = !is_started[choice.adds_to];
        is_started[choice.adds_to] = true;
      }
      const Choice& first = bundle_.choices[player].front();
      bundle_.regret_rows[player] = {first.first_regret,
                                     street_.regret_rows[player] - first.first_regret};
      bundle_.average_rows[player] = {first.first_average,
                                      street_.average_rows[player] - first.first_average};
      street_.most_rows = std::max(street_.most_rows, padded(bundle_.reach_rows[player]));
    }
    street_.bundles.push_back(std::move(bundle_));
  }

 private:
  // Each player's last move on the way to a node.
  struct Trail {
    PerPlayer<int> entry{};
    PerPlayer<int> reach{{kNoRow, kNoRow}};
    PerPlayer<int> terms{{kNoRow, kNoRow}};
    PerPlayer<double> gift{};  // What it added to the other's winnings, in chips.
  };

  float in_units(Player player, double chips) const {
    return static_cast<float>(chips * plan_.per_chip[player]);
  }

  Choice add_choice(Player player, Choice choice, const Trail& trail) {
    const Player opponent = opponent_of(player);
    std::vector<MoveTerms>& terms = bundle_.terms[player];
    choice.entry = trail.entry;
    choice.last = trail.reach;
    choice.opponents_terms = trail.terms[opponent];
    choice.per_last_met = in_units(player, trail.gift[opponent]);
    if (trail.terms[player] != kNoRow) {
      int& later = terms[trail.terms[player]].later;
      if (later == kNoRow) later = bundle_.later_rows[player]++;
      choice.adds_to = later;
    }
    choice.first_terms = static_cast<int>(terms.size());
    terms.resize(terms.size() + choice.count);
    choice.first_reach = bundle_.reach_rows[player];
    bundle_.reach_rows[player] += choice.count - (choice.can_fold ? 1 : 0);
    choice.first_regret = street_.regret_rows[player];
    choice.first_average = street_.average_rows[player];
    street_.regret_rows[player] += choice.count > 1 ? choice.count : 0;
    street_.average_rows[player] += choice.count - 1;
    return bundle_.choices[player].emplace_back(choice);
  }

  void decide(NodeId at, const Trail& trail) {
    const GameTree::Node& node = tree_[at];
    const Player player = node.player;
    const Player opponent = opponent_of(player);
    plan_.addresses[index_of(at)] = {static_cast<int>(street_.bundles.size()),
                                     static_cast<int>(bundle_.choices[player].size())};
    const Choice choice = add_choice(player,
                                     {at, static_cast<int>(node.branches.size()),
                                      node.branches.front().move.kind == Move::Kind::fold},
                                     trail);
    const double put_in = tree_.put_in(node, player);
    if (choice.can_fold) {
      bundle_.terms[player][choice.first_terms] = {
          trail.reach[opponent],
          in_units(player, -put_in - winnings(tree_, tree_.put_in(node, opponent)))};
    }
    Trail after = trail;
    after.reach[player] = choice.first_reach;
    for (int move = choice.can_fold ? 1 : 0; move < choice.count; ++move, ++after.reach[player]) {
      const NodeId next = node.branches[move].next;
      after.terms[player] = choice.first_terms + move;
      after.gift[player] =
          winnings(tree_, tree_.put_in(tree_[next], player)) - winnings(tree_, put_in);
      tree_[next].branches.empty() ? close(next, after, player) : decide(next, after);
    }
  }

  void pass_all_in(NodeId end, const Trail& start) {
    Trail after = start;
    for (const Player player : kPlayers) {
      const Choice idle = add_choice(player, {}, start);
      after.reach[player] = idle.first_reach;
      after.terms[player] = idle.first_terms;
    }
    close(end, after, kIp);
  }

  void close(NodeId at, const Trail& trail, Player closer) {
    const GameTree::Node& node = tree_[at];
    const bool is_all_in = node.street == Street::turn && node.stack(closer) <= 0;
    const bool is_showdown = node.street == Street::river || is_all_in;
    for (const Player player : kPlayers) {
      MoveTerms& terms = bundle_.terms[player][trail.terms[player]];
      terms.against = trail.reach[opponent_of(player)];
      // A hand that is beaten counts twice in `closed`, and one that ties once.
      terms.per_closed =
          is_showdown ? in_units(player, -tree_.prize(tree_.put_in(node, player)) / 2) : 1;
      if (is_all_in) bundle_.all_in_rows[player].push_back(trail.reach[player]);
      // The closer's decision has counted the other's last chips.
      if (player != closer) terms.per_met = in_units(player, trail.gift[closer]);
    }
    if (is_showdown) return;
    plan_.addresses[index_of(at)].rows = trail.reach;
    next_rounds_.push_back({node.after_deal, trail.reach, count_closings(tree_, node.after_deal)});
  }

  const GameTree& tree_;
  Plan& plan_;
  StreetPlan& street_;
  std::vector<Round>& next_rounds_;
  Bundle bundle_;
};

}  // namespace

Plan::Plan(const Game& game) : addresses(game.tree.nodes().size()) {
  for (const Player player : kPlayers) {
    const std::vector<double>& weights = game.matchup.weights[opponent_of(player)];
    per_chip[player] = kLargestValue / game.tree.largest_pot() /
                       std::accumulate(weights.begin(), weights.end(), 0.0);
  }
  std::vector<Round> rounds{{NodeId::root}};
  for (Street street = game.street(); !rounds.empty(); street = street_after(street)) {
    const auto bundles = street == Street::river ? pack_rounds(rounds) : std::vector(1, rounds);
    rounds.clear();
    for (const std::vector<Round>& bundle : bundles)
      BundleCompiler(game.tree, street, *this, rounds).compile(bundle);
  }
}

const Bundle& Plan::bundle_of(const GameTree& tree, NodeId node) const {
  return streets[tree[node].street].bundles[addresses[index_of(node)].bundle];
}

const Choice& Plan::choice_of(const GameTree& tree, NodeId node) const {
  return bundle_of(tree, node).choices[tree[node].player][addresses[index_of(node)].choice];
}

}  // namespace explorer::holdem
