#include "core/holdem/solver/solution.hpp"

#include <cmath>

#include "core/common/try.hpp"
#include "core/holdem/game/outline.hpp"
#include "core/holdem/game/showdown.hpp"
#include "core/holdem/game/walk.hpp"

namespace explorer::holdem {
namespace {

// Measures one player's turns after one line of the flop.
class TurnMeasurer {
 public:
  TurnMeasurer(const Layout& layout, NodeId deal, Player player)
      : tree_(layout.game.tree),
        plan_(layout.plan),
        deal_(tree_[deal]),
        rows_(plan_.addresses[index_of(deal)].rows),
        player_(player),
        betting_(first_chance_to_bet()) {
    if (!betting_) return;
    for (const GameTree::Branch& branch : std::span(tree_[*betting_].branches).subspan(1))
      bets_.push_back(std::round(branch.move.amount / deal_.pot() * 1e11) / 1e9);
  }

  // Each turn has its own place, so threads may call this at once.
  void measure(const PassRows& turn) {
    const Matchup& matchup = turn.board->hands->matchup;
    const Player opponent = opponent_of(player_);
    const std::size_t length = turn.board->hands->length(player_);
    const float* mine = turn.entry.reach[player_] + rows_[player_] * length;
    const float* theirs =
        turn.entry.reach[opponent] + rows_[opponent] * turn.board->hands->length(opponent);
    const std::vector<double> met = matchup.opposing_weights(player_, theirs);
    const double pairs = std::inner_product(met.begin(), met.end(), mine, 0.0);
    if (pairs <= 0) return;
    const std::vector<double> equities = hand_equities(
        matchup, player_, std::vector<double>(theirs, theirs + matchup.hands[opponent].size()));
    const float* values = turn.entry.values + rows_[opponent] * length;
    double equity = 0;
    double shortfall = 0;
    for (std::size_t hand = 0; hand < met.size(); ++hand) {
      equity += mine[hand] * met[hand] * equities[hand] / pairs;
      shortfall += 1.0 * mine[hand] * values[hand] / pairs / plan_.per_chip[player_];
    }
    TurnRow& row = solved_[turn.board->card.index()].emplace(TurnRow{.bet_mix = bet_mix(turn)});
    row.value = {{equity, tree_.prize(tree_.put_in(deal_, opponent)) + shortfall,
                  average_bet(bets_, row.bet_mix)}};
  }

  TurnTable table(const Game& game) const {
    const std::vector<Card>& board = game.spot.board;
    TurnTable table{{board[0], board[1], board[2]}, deal_.pot(), bets_};
    for (const Card card : table.flop.turns()) {
      if (const auto& row = solved_[game.symmetry.to_solved(card)(card).index()])
        table.rows.emplace_back(*row).card = card;
    }
    return table;
  }

  double frequency(const PassRows& flop) const {
    const Matchup& matchup = flop.board->hands->matchup;
    const double pairs =
        matchup.pair_weight(flop.reach_after(rows_[kOop], kOop), flop.reach_after(rows_[kIp], kIp));
    return within_rounding(pairs / matchup.pair_weight(), 0, 1, 1e-4);
  }

 private:
  // For IP, that is after a check.
  std::optional<NodeId> first_chance_to_bet() const {
    const GameTree::Node& start = tree_[deal_.after_deal];
    if (start.branches.empty()) return std::nullopt;
    return player_ == kOop ? deal_.after_deal : start.branches.front().next;
  }

  std::vector<double> bet_mix(const PassRows& turn) const {
    std::vector<double> mix(bets_.size());
    if (!betting_) return mix;
    const Choice& choice = plan_.choice_of(tree_, *betting_);
    const std::vector<double> met = turn.board->hands->matchup.opposing_weights(
        player_, turn.reach_at(choice, opponent_of(player_)));
    const auto pairs = [&](const float* reach) {
      return std::inner_product(met.begin(), met.end(), reach, 0.0);
    };
    const double all = pairs(turn.reach_at(choice, player_));
    for (int bet = 0; all > 0 && bet < std::ssize(mix); ++bet)
      mix[bet] = pairs(turn.reach_after(choice.first_reach + 1 + bet, player_)) / all;
    return mix;
  }

  const GameTree& tree_;
  const Plan& plan_;
  const GameTree::Node& deal_;
  PerPlayer<int> rows_;
  Player player_;
  std::optional<NodeId> betting_;
  std::vector<double> bets_;
  std::array<std::optional<TurnRow>, kDeckSize> solved_;
};

Result<void> add_turns(Solution& solution, Engine& engine, const Viewpoint& viewpoint,
                       std::stop_token stop) {
  const Game& game = engine.layout.game;
  EXPLORER_TRY(const Steps line, steps_to_turn(game.spot, game.tree, viewpoint));
  TurnMeasurer measurer(engine.layout, walk(game.spot, game.tree, line)->node, solution.player);
  const PassRows flop = engine.traversal.run({Pass::Goal::evaluate, solution.player}, stop,
                                             [&](const PassRows& turn) { measurer.measure(turn); });
  if (stop.stop_requested()) return cancelled();
  solution.turns = measurer.table(game);
  solution.line_frequency = measurer.frequency(flop);
  if (line.size() == 2 && std::get<Action>(line.back()).kind == Move::Kind::call) {
    const Choice& reply =
        engine.layout.plan.choice_of(game.tree, walk(game.spot, game.tree, {line.front()})->node);
    const double bets =
        game.matchup.pair_weight(flop.reach_at(reply, kOop), flop.reach_at(reply, kIp)) /
        game.matchup.pair_weight();
    solution.ip_call_frequency =
        bets > 0 ? within_rounding(solution.line_frequency / bets, 0, 1, 1e-4) : 0;
  }
  return {};
}

}  // namespace

std::optional<Message> Solution::doubt() const {
  constexpr double kLeastFrequency = 0.02;
  // A program that fills in only the call's frequency has not said that the line is rare.
  const double frequency = line_frequency > 0 ? line_frequency : ip_call_frequency;
  if (!turns || frequency >= kLeastFrequency) return std::nullopt;
  if (ip_call_frequency > 0 && ip_call_frequency < kLeastFrequency) {
    return Message(
        "turns-unreached",
        "IP hardly ever calls the flop, so play on the turn is unsolved and its measures "
        "mean little.");
  }
  return Message("turns-unreached",
                 "This line hardly ever reaches the turn, so play there is unsolved and its "
                 "measures mean little.");
}

Result<Solution> find_solution(Engine& engine, const Viewpoint& viewpoint, std::stop_token stop) {
  const Spot& spot = engine.layout.game.spot;
  Solution solution{.player = measured_player(spot, viewpoint)};
  if (!spot.forced_line().empty() || !viewpoint.followed.empty()) {
    EXPLORER_CHECK(add_turns(solution, engine, viewpoint, stop));
  }
  const double mine = engine.value(Pass::Goal::evaluate, solution.player, stop);
  const double theirs = spot.rake.is_taken()
                            ? engine.value(Pass::Goal::evaluate, opponent_of(solution.player), stop)
                            : spot.pot - mine;
  if (stop.stop_requested()) return cancelled();
  solution.oop_ev = solution.player == kOop ? mine : theirs;
  solution.ip_ev = solution.player == kOop ? theirs : mine;
  return solution;
}

}  // namespace explorer::holdem
