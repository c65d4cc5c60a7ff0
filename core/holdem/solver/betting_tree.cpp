#include "core/holdem/solver/betting_tree.hpp"

#include <algorithm>
#include <map>

#include "core/holdem/game/matchup.hpp"

namespace explorer::holdem {
namespace {

using Link = BettingTree::Link;
using Ending = BettingTree::Ending;

std::vector<double> rising(std::vector<double> sizes) {
  std::ranges::sort(sizes);
  return sizes;
}

class TreeBuilder {
 public:
  TreeBuilder(const Spot& spot, std::vector<Stakes> lanes, int& nodes_left)
      : spot_(spot), nodes_left_(nodes_left) {
    EXPLORER_ASSERT(!lanes.empty() && lanes.size() <= kMostLanes);
    tree_.lanes = std::move(lanes);
  }

  BettingTree betting_on(Street street) {
    EXPLORER_ASSERT(street != Street::flop);
    const BetSizing& sizing = spot_.sizing;
    street_ = street;
    bets_[kOop] = rising(street == Street::turn ? sizing.oop_turn : sizing.oop_river);
    bets_[kIp] = rising(street == Street::turn ? sizing.ip_turn : sizing.ip_river);
    const bool no_chips = street != Street::river && tree_.lanes.front().stack <= 0;
    return finish(no_chips ? end(start(), Ending::Kind::showdown) : decide(start(), kOop));
  }

  BettingTree no_betting() { return finish(end(start(), Ending::Kind::next_street)); }

  BettingTree forced_bet(double amount) {
    State state = start();
    state.put_in[kOop][0] = amount;
    forced_ = true;
    return finish(decide(state, kIp));
  }

 private:
  using Amounts = std::array<double, kMostLanes>;
  struct State {
    PerPlayer<Amounts> put_in{};
    LaneFloats live{};
    PerPlayer<int> sequences{};
  };
  struct Option {
    Move::Kind kind;
    Amounts amounts;
    LaneFloats legal;
  };

  State start() const {
    State state;
    std::fill_n(state.live.begin(), tree_.lanes.size(), 1.0F);
    return state;
  }

  BettingTree finish(Link root) {
    tree_.root = root;
    for (const Player player : kPlayers) {
      std::map<int, BettingTree::Sweep> sweeps;
      for (int index = 0; index < std::ssize(tree_.endings); ++index) {
        const Ending& ending = tree_.endings[index];
        if (ending.kind == Ending::Kind::next_street) continue;
        BettingTree::Sweep& sweep = sweeps[ending.sequences[opponent_of(player)]];
        sweep.opponent_sequence = ending.sequences[opponent_of(player)];
        (ending.kind == Ending::Kind::fold ? sweep.fold : sweep.showdown) = index;
      }
      for (const auto& entry : sweeps) tree_.sweeps[player].push_back(entry.second);
    }
    return std::move(tree_);
  }

  Link end(const State& state, Ending::Kind kind, Player folder = kOop) {
    Ending ending{kind, folder, state.sequences};
    for (std::size_t lane = tree_.lanes.size(); lane-- > 0;) {
      const double matched = std::min(state.put_in[kOop][lane], state.put_in[kIp][lane]);
      ending.next = {tree_.lanes[lane].pot + 2 * matched, tree_.lanes[lane].stack - matched};
      EXPLORER_ASSERT(ending.next.stack >= 0);
      ending.prize[lane] = state.live[lane] * static_cast<float>(ending.next.pot / 2 / spot_.pot);
    }
    if (kind == Ending::Kind::next_street && !forced_ &&
        (street_ == Street::river || ending.next.stack <= 0))
      ending.kind = Ending::Kind::showdown;
    tree_.endings.push_back(ending);
    return {-static_cast<int>(tree_.endings.size())};
  }

  // Adds a bet or raise in the lanes where it is larger than the last option.
  template <typename AmountIn>
  void offer(std::vector<Option>& options, const State& state, Amounts& largest, Move::Kind kind,
             AmountIn amount_in) const {
    Option option{kind, largest};
    for (std::size_t lane = 0; lane < tree_.lanes.size(); ++lane) {
      const double stack = tree_.lanes[lane].stack;
      const double wanted = amount_in(lane);
      const double amount = wanted >= stack * (1 - 1e-12) ? stack : wanted;
      if (state.live[lane] == 0 || amount <= largest[lane]) continue;
      option.amounts[lane] = largest[lane] = amount;
      option.legal[lane] = 1;
    }
    if (std::ranges::max(option.legal) > 0) options.push_back(option);
  }

  std::vector<Option> options_for(const State& state, Player player) const {
    const Amounts& faced = state.put_in[opponent_of(player)];
    Amounts largest = faced;
    if (faced == state.put_in[player]) {
      std::vector<Option> options{{Move::Kind::check, faced, state.live}};
      for (const double percent : bets_[player])
        offer(options, state, largest, Move::Kind::bet,
              [&](std::size_t lane) { return tree_.lanes[lane].pot * percent / 100; });
      return options;
    }
    std::vector<Option> options{{Move::Kind::fold, state.put_in[player], state.live},
                                {Move::Kind::call, faced, state.live}};
    if (forced_ || nodes_left_ < 0) return options;
    for (const double multiple : rising(spot_.sizing.raises.multiples))
      offer(options, state, largest, Move::Kind::raise,
            [&](std::size_t lane) { return faced[lane] * multiple; });
    if (spot_.sizing.raises.all_in)
      offer(options, state, largest, Move::Kind::raise,
            [&](std::size_t lane) { return tree_.lanes[lane].stack; });
    return options;
  }

  Link decide(const State& state, Player player) {
    --nodes_left_;
    const std::vector<Option> options = options_for(state, player);
    const int index = static_cast<int>(tree_.nodes.size());
    const int count = static_cast<int>(options.size());
    tree_.nodes.push_back(
        {player, state.sequences, tree_.sequence_count[player], tree_.average_count[player]});
    tree_.sequence_count[player] += count;
    tree_.average_count[player] += count - 1;
    for (int at = 0; at < count; ++at) {
      const auto& [kind, amounts, legal] = options[at];
      State after = state;
      after.put_in[player] = amounts;
      after.live = legal;
      after.sequences[player] = tree_.nodes[index].first_sequence + at;
      BettingTree::Branch branch{.legal = legal};
      if (at == 0) branch.legal.fill(1);
      for (std::size_t lane = 0; lane < tree_.lanes.size(); ++lane) {
        branch.moves[lane] = {kind >= Move::Kind::bet && amounts[lane] == tree_.lanes[lane].stack
                                  ? Move::Kind::all_in
                                  : kind,
                              amounts[lane]};
      }
      const bool closes = kind == Move::Kind::call || (kind == Move::Kind::check && player == kIp);
      branch.next = kind == Move::Kind::fold ? end(after, Ending::Kind::fold, player)
                    : closes                 ? end(after, Ending::Kind::next_street)
                                             : decide(after, opponent_of(player));
      tree_.nodes[index].branches.push_back(branch);
    }
    return {index};
  }

  const Spot& spot_;
  int& nodes_left_;
  BettingTree tree_;
  PerPlayer<std::vector<double>> bets_;
  Street street_ = Street::flop;
  bool forced_ = false;
};

}  // namespace

Result<GamePlan> GamePlan::make(const Spot& spot, int width) {
  GamePlan plan{.width = width};
  int nodes_left = kMostNodes;
  Stakes stakes{spot.pot, spot.stack};
  if (street_of(spot.board) == Street::flop) {
    plan.flop = TreeBuilder(spot, {stakes}, nodes_left).forced_bet(spot.flop_bet());
    stakes = plan.flop->endings.back().next;
  }
  TreeBuilder turn(spot, {stakes}, nodes_left);
  plan.turn =
      street_of(spot.board) == Street::river ? turn.no_betting() : turn.betting_on(Street::turn);
  for (int index = 0; index < std::ssize(plan.turn.endings); ++index) {
    if (plan.turn.endings[index].kind == Ending::Kind::next_street) plan.to_river.push_back(index);
  }
  // Lines with similar pots have similar rivers, so few of a tree's lanes are masked.
  std::ranges::stable_sort(plan.to_river, {},
                           [&](int line) { return plan.turn.endings[line].next.pot; });
  for (std::size_t first = 0; first < plan.to_river.size() && nodes_left >= 0; first += width) {
    std::vector<Stakes> lanes;
    for (std::size_t line = first; line < std::min(plan.to_river.size(), first + width); ++line)
      lanes.push_back(plan.turn.endings[plan.to_river[line]].next);
    plan.rivers.push_back(TreeBuilder(spot, lanes, nodes_left).betting_on(Street::river));
  }
  if (nodes_left < 0) {
    return fail("raises", Message("too-many-nodes",
                                  "The tree is too large: it has more than %1 decisions for one "
                                  "runout. Cut raise sizes or bet sizes, or make raises larger.")
                              .with(kMostNodes));
  }
  return plan;
}

}  // namespace explorer::holdem
