#include "core/holdem/solver/solver.hpp"

#include <cmath>
#include <numeric>

#include "core/common/try.hpp"
#include "core/holdem/game/showdown.hpp"
#include "core/holdem/solver/inspect.hpp"
#include "core/holdem/solver/schedule.hpp"

namespace explorer::holdem {
namespace {

Pass training_pass(Player player, int iteration) {
  // Of a dozen settings tried, none beat these on all boards.
  constexpr double kAlpha = 1.5;
  constexpr double kKeepNegative = 0.5;
  constexpr double kGamma = 3;
  const double power = std::pow(iteration - 1, kAlpha);
  return {Pass::Goal::train, player, static_cast<float>(power / (power + 1)),
          static_cast<float>(kKeepNegative),
          static_cast<float>(std::pow(1 - 1.0 / iteration, kGamma + 1))};
}

struct Layout {
  GamePlan plan;
  Matchup matchup;
  double megabytes = 0;
};

Result<Layout> lay_out(const Spot& spot) {
  EXPLORER_CHECK(validate(spot));
  EXPLORER_TRY(Matchup matchup, Matchup::make(CardSet(spot.board), spot.oop, spot.ip));
  EXPLORER_TRY(GamePlan plan, GamePlan::make(spot, vector_width()));
  const std::size_t bytes = Subgame::bytes(plan, matchup, Symmetry(matchup)) +
                            2 * SolverContext::scratch_bytes(plan, matchup);
  return Layout{std::move(plan), std::move(matchup), std::ceil(static_cast<double>(bytes) / 1e6)};
}

// The turn's measures from the rows that an evaluation for OOP left behind.
std::optional<TurnRow> measure_turn(const Subgame& turn, const TurnTable& table, double root_pot) {
  const double pairs = turn.pair_weight();
  if (pairs <= 0) return std::nullopt;
  const auto& [oop, ip] = turn.rows().items;
  const std::vector<double> ip_reach(ip.reach, ip.reach + turn.matchup().hands[kIp].size());
  const std::vector<double> opposing = turn.matchup().opposing_weights(kOop, ip.reach);
  const std::vector<double> equities = hand_equities(turn.matchup(), kOop, ip_reach);
  TurnRow row{.bet_mix = std::vector<double>(table.bets.size())};
  double equity = 0;
  for (std::size_t hand = 0; hand < opposing.size(); ++hand) {
    equity += oop.reach[hand] * opposing[hand] * equities[hand] / pairs;
    // Sequence 1 is the check, and the bets follow it.
    for (std::size_t bet = 0; bet < row.bet_mix.size(); ++bet)
      row.bet_mix[bet] += oop.reach[(2 + bet) * oop.length + hand] * opposing[hand] / pairs;
  }
  row.value = {{equity, table.pot / 2 + root_pot * turn.mean_value(kOop),
                average_bet(table.bets, row.bet_mix)}};
  return row;
}

TurnTable measure_turns(const Spot& spot, const Subgame& flop, const BettingTree& tree) {
  TurnTable table{{spot.board[0], spot.board[1], spot.board[2]}, tree.lanes.front().pot};
  if (tree.root.is_node()) {
    for (const auto& branch : std::span(tree.nodes.front().branches).subspan(1))
      table.bets.push_back(std::round(branch.moves[0].amount / table.pot * 1e11) / 1e9);
  }
  std::array<std::optional<TurnRow>, kDeckSize> solved;
  for (const Subgame::Turn& turn : flop.turns())
    solved[turn.card.index()] = measure_turn(*turn.subgame, table, spot.pot);
  for (const Card card : table.flop.turns()) {
    if (const auto& row = solved[flop.symmetry().to_solved(card)(card).index()])
      table.rows.emplace_back(*row).card = card;
  }
  return table;
}

}  // namespace

std::optional<Message> Solution::doubt() const {
  constexpr double kLeastCallFrequency = 0.02;
  if (!turns || ip_call_frequency >= kLeastCallFrequency) return std::nullopt;
  return Message("turns-unreached",
                 "IP hardly ever calls the flop, so play on the turn is unsolved and its measures "
                 "mean little.");
}

Message tree_too_large(double megabytes, double most_megabytes) {
  return Message("tree-too-large",
                 "This tree needs %1 MB of memory, and the limit is %2 MB. Cut bet sizes or "
                 "raises, narrow the ranges, or raise the limit.")
      .with(megabytes, most_megabytes);
}

struct Solver::State {
  State(Spot solved_spot, const SolveOptions& solve_options, Layout layout, std::stop_token stop)
      : spot(std::move(solved_spot)),
        options(solve_options),
        context(std::move(layout.plan), layout.matchup),
        root(context, layout.matchup, Symmetry(layout.matchup), true, stop) {}

  double ev(Pass::Goal goal, Player player, std::stop_token stop) {
    root.run({goal, player}, stop);
    return spot.pot * (0.5 + root.mean_value(player));
  }

  Spot spot;
  SolveOptions options;
  SolverContext context;
  Subgame root;
  int iterations = 0;
  int next_check = 4;
  Accuracy accuracy;
};

Solver::Solver(std::unique_ptr<State> state) : state_(std::move(state)) {}
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

Result<double> Solver::megabytes_needed(const Spot& spot) {
  return lay_out(spot).map([](const Layout& layout) { return layout.megabytes; });
}

Result<Solver> Solver::create(const Spot& spot, const SolveOptions& options, std::stop_token stop) {
  EXPLORER_CHECK(
      in_field("accuracy", check_limits(options.accuracy, SolveOptions::kAccuracyLimits)));
  EXPLORER_TRY(Layout layout, lay_out(spot));
  if (layout.megabytes > options.most_megabytes) {
    return fail("max-memory", tree_too_large(layout.megabytes, options.most_megabytes));
  }
  auto state = std::make_unique<State>(spot, options, std::move(layout), stop);
  if (stop.stop_requested()) return cancelled();
  if (!(state->root.pair_weight() > 0))
    return fail("ip", Message("weights-too-small",
                              "The hands that can meet have weights too small to solve."));
  return Solver(std::move(state));
}

const Spot& Solver::spot() const { return state_->spot; }
const Accuracy& Solver::accuracy() const { return state_->accuracy; }

bool Solver::is_done() const {
  const Accuracy& now = accuracy();
  return now.iterations > 0 && (now.exploitability_percent <= state_->options.accuracy ||
                                now.iterations >= state_->options.most_iterations);
}

bool Solver::step(std::stop_token stop) {
  State& state = *state_;
  ++state.iterations;
  for (const Player player : kPlayers) {
    if (!stop.stop_requested()) state.root.run(training_pass(player, state.iterations), stop);
  }
  if (state.iterations < std::min(state.next_check, state.options.most_iterations)) return false;
  const std::optional<Accuracy> measured = measure(stop);
  if (!measured) return false;
  state.accuracy = *measured;
  state.next_check =
      state.iterations + iterations_to_next_check(state.accuracy, state.options.accuracy);
  return true;
}

std::optional<Accuracy> Solver::measure(std::stop_token stop) {
  const double pot = spot().pot;
  const double high = state_->ev(Pass::Goal::best_response, kOop, stop);
  const double low = pot - state_->ev(Pass::Goal::best_response, kIp, stop);
  if (stop.stop_requested()) return std::nullopt;
  // Two best responses cannot together win less than the pot, but for single precision's rounding.
  const double gap = within_rounding(high - low, 0, HUGE_VAL, 1e-3 * (pot + spot().stack));
  // Rounding outward keeps the true value between the bounds.
  const double rounding = 1e-6 * pot;
  return Accuracy{state_->iterations, 50 * gap / pot, std::min(low, high) - rounding,
                  std::max(low, high) + rounding};
}

Result<Solution> Solver::solution(std::stop_token stop) {
  Solution solution{.oop_ev = state_->ev(Pass::Goal::evaluate, kOop, stop)};
  if (stop.stop_requested()) return cancelled();
  const Subgame& root = state_->root;
  if (root.turns().empty()) return solution;
  const auto& [oop, ip] = root.rows().items;
  const float* calls = ip.reach + root.tree().endings.back().sequences[kIp] * ip.length;
  const std::vector<double> opposing = root.matchup().opposing_weights(kIp, oop.reach);
  solution.ip_call_frequency =
      std::inner_product(opposing.begin(), opposing.end(), calls, 0.0) / root.pair_weight();
  solution.turns = measure_turns(spot(), root, state_->context.plan.turn);
  return solution;
}

Result<Position> Solver::inspect(const Path& path) {
  return inspect_position(spot(), state_->context.plan, state_->root, path);
}

}  // namespace explorer::holdem
