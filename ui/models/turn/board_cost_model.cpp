#include "ui/models/turn/board_cost_model.hpp"

#include "core/common/try.hpp"
#include "core/holdem/situations/flop_lines.hpp"

namespace explorer::ui {
namespace {

using namespace holdem;

// The line's first bet, or its last check, and after it each other bet that the player has there.
Result<Simplification> whole_range_games(const BoardCostModel::Question& question) {
  Spot spot = question.setup.spot;
  const Actions line = flop_moves(spot, question.viewpoint);
  if (line.size() < 2) return fail(Message("no-line-to-price", "No line reaches a turn."));
  const bool is_ips = line.front().kind == Move::Kind::check;
  const Action own = line[is_ips ? 1 : 0];
  std::vector<double>& sizes = is_ips ? spot.sizing.ip_flop : spot.sizing.oop_flop;
  if (!spot.free_flop) sizes = question.other_flop_bets;
  Actions moves{own};
  for (const double size : sizes) {
    if (const Action bet{Move::Kind::bet, size}; std::ranges::count(moves, bet) == 0)
      moves.push_back(bet);
  }
  if (own.kind == Move::Kind::all_in) sizes.push_back(100 * spot.stack / spot.pot);
  return play_whole_range(spot, is_ips ? Actions{line.front()} : Actions(), moves);
}

Result<BoardCostModel::Plan> plan_board_cost(const BoardCostModel::Question& question) {
  const auto& [spot, options] = question.setup;
  const Player player = question.viewpoint.player.value_or(kOop);
  BoardCostModel::Games games{.kind = question.kind, .options = options};
  EXPLORER_TRY(
      games.simplification,
      question.kind == BoardCostModel::Kind::whole_range
          ? whole_range_games(question)
          : keep_one_turn_size(spot, player,
                               player == kOop ? spot.sizing.oop_turn : spot.sizing.ip_turn));
  EXPLORER_TRY(const SolveCost cost, estimate_cost(games.simplification, options));
  if (cost.megabytes > options.most_megabytes)
    return fail(explain_too_large({games.simplification.free, options}, cost.megabytes));
  return BoardCostModel::Plan{std::move(games), cost};
}

}  // namespace

BoardCostModel::BoardCostModel(TabModel& tab)
    : kind(tab.inputs(), "cost-of",
           {{"whole-range", Kind::whole_range}, {"one-size", Kind::one_size}}),
      other_flop_bets(tab.inputs(), "cost-flop-bets", parse_bet_percents, "75"),
      // Bounds are as wide as the accuracy, and most costs are under 1% of the pot.
      accuracy(tab.inputs(), "cost-accuracy", SolveOptions::kAccuracyLimits, 0.1),
      plan(
          tab, [](const Question& question, const auto&) { return plan_board_cost(question); },
          Start::when_watched),
      cost(
          tab,
          [](const Games& games, const auto& run) {
            return price(games.simplification, games.options, {}, run.stop);
          },
          Start::when_asked) {}

void BoardCostModel::follow(SolveSetup setup, const Viewpoint& viewpoint,
                            std::vector<const TextInput*> typed) {
  // With a turn on the board, the flop is past.
  const Kind asked = setup.spot.board.size() == 3 ? kind.value() : Kind::one_size;
  takes_other_flop_bets_ = asked == Kind::whole_range && !setup.spot.free_flop;
  setup.options.accuracy = accuracy.value();
  typed.push_back(&accuracy);
  if (takes_other_flop_bets_) typed.push_back(&other_flop_bets);
  if (plan.needs(typed)) plan.want({asked, std::move(setup), viewpoint, other_flop_bets.value()});
  if (cost.needs({}, {&plan})) cost.want(plan.current()->games);
}

}  // namespace explorer::ui
