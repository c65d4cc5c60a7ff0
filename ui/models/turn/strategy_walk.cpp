#include "ui/models/turn/strategy_walk.hpp"

#include "core/common/try.hpp"
#include "core/holdem/game/outline.hpp"
#include "core/holdem/situations/flop_lines.hpp"
#include "core/holdem/turns/board.hpp"

namespace explorer::ui {
namespace {

using namespace holdem;

Result<StrategyWalk::View> look_along(const StrategyWalk::Place& place,
                                      const std::stop_token& stop) {
  const HeldSolvers::Pointer solver = place.solver.lock();
  if (!solver) return cancelled();
  const Spot plain = without_locks({place.spot}).spot;
  // A new solve may have another tree, so the line ends where the path no longer leads on.
  Steps path = place.path;
  Result<Position> end = outline_position(plain, path);
  while (!end && !path.empty()) {
    path.pop_back();
    end = outline_position(plain, path);
  }
  StrategyWalk::View view;
  EXPLORER_TRY(view.end, std::move(end));
  path.resize(std::min(place.depth, path.size()));
  EXPLORER_TRY(view.position, solver->position_at(place.spot, path, stop));
  if (const HeldSolvers::Pointer unlocked = place.unlocked.lock()) {
    EXPLORER_TRY(view.before, unlocked->position_at(plain, path, stop));
  }
  return view;
}

}  // namespace

Steps StrategyWalk::View::path() const {
  Steps steps;
  for (const Played& played : end.history) {
    const Card* card = std::get_if<Card>(&played.what);
    steps.push_back(card != nullptr ? Step(*card)
                                    : Step(std::get<Played::Decision>(played.what).action));
  }
  return steps;
}

Steps StrategyWalk::shown_path() const {
  return {path_.begin(),
          path_.begin() + static_cast<std::ptrdiff_t>(std::min(depth_, path_.size()))};
}

StrategyWalk::StrategyWalk(TabModel& tab)
    : numbers(tab.inputs(), "strategy-numbers",
              {{"none", std::nullopt}, {"equity", Measure::equity}, {"ev", Measure::ev}},
              Keeping::not_kept),
      detail(tab.inputs(), "strategy-detail",
             {{"kinds", Detail::kinds},
              {"hands", Detail::hands},
              {"move-evs", Detail::move_evs},
              {"costs", Detail::costs}},
             Keeping::not_kept),
      shows_before(tab.inputs(), "before-locks", false, Keeping::not_kept),
      view(
          tab, [](const Place& place, const auto& run) { return look_along(place, run.stop); },
          Start::when_watched),
      tab_(tab) {}

void StrategyWalk::follow(SolveModel& solve, const Seats& seats) {
  const SolveSetup& setup = solve.setup();
  source_.solve = &solve;
  line_to_turn_ = flop_moves(setup.spot, solve.viewpoint());
  if (const Root root{setup.spot.board, setup.spot.forced_line()}; root != root_) start_from(root);
  // A change of locks is made to see what it does.
  if (std::exchange(lock_count_, setup.spot.locks.size()) != setup.spot.locks.size())
    shows_before.show(false);

  const HeldSolvers::Pointer unlocked = lock_count_ > 0 ? solve.held.without_locks(setup) : nullptr;
  std::vector<Work*> earlier{&source_};
  if (shows_before.value() && lock_count_ > 0 && !unlocked && !source_.is_stale()) {
    solve.held.want_without_locks(setup);
    earlier.push_back(&solve.held.unlocked);
  }
  if (!view.needs({}, earlier)) return;
  view.want({solve.solver(), unlocked, setup.spot, seats, solve.accuracy(), path_, depth_,
             solve.accuracy().exploitability_percent > setup.options.accuracy,
             unlocked != nullptr});
}

// A forced line has nothing to show until its turn, which stays the same card if it can.
void StrategyWalk::start_from(const Root& root) {
  const auto dealt = std::ranges::find_if(
      path_, [](const Step& step) { return std::holds_alternative<Card>(step); });
  const Flop flop = flop_of(root.board);
  const bool keeps_turn = dealt != path_.end() && !flop.set().contains(std::get<Card>(*dealt));
  const Card turn = keeps_turn ? std::get<Card>(*dealt) : flop.turns().front();
  root_ = root;
  path_.clear();
  if (!root.forced.empty()) {
    path_.assign(line_to_turn_.begin(), line_to_turn_.end());
    path_.emplace_back(turn);
  }
  depth_ = path_.size();
}

void StrategyWalk::show(const Steps& path) {
  path_ = path;
  depth_ = path.size();
  tab_.update();
}

void StrategyWalk::show_hand(const Steps& path, HandClass hand) {
  picked_ = hand;
  detail.show(Detail::move_evs);
  show(path);
}

void StrategyWalk::start_at(Card turn) {
  Steps path(line_to_turn_.begin(), line_to_turn_.end());
  path.emplace_back(turn);
  show(path);
}

void StrategyWalk::fit_path_to_view() {
  if (!view.answer() || view.answer()->request.spot.board != root_.board) return;
  path_ = view.answer()->value.path();
  depth_ = view.answer()->value.depth();
}

void StrategyWalk::take(const Step& step) {
  fit_path_to_view();
  if (depth_ == path_.size() || path_[depth_] != step) {
    path_.resize(depth_);
    path_.push_back(step);
  }
  ++depth_;
  tab_.update();
}

void StrategyWalk::deal(std::size_t step, Card card) {
  fit_path_to_view();
  path_.resize(std::max(path_.size(), step + 1));
  path_[step] = card;
  depth_ = std::max(depth_, step + 1);
  tab_.update();
}

void StrategyWalk::go_to(std::size_t depth) {
  fit_path_to_view();
  depth_ = std::min(depth, path_.size());
  tab_.update();
}

// From the depth that was last asked for, so that quick presses all count.
void StrategyWalk::go_by(int steps) {
  const std::size_t length = view.answer() ? view.answer()->value.end.history.size() : 0;
  go_to(std::max(0, static_cast<int>(std::min(depth_, length)) + steps));
}

void StrategyWalk::toggle(HandClass hand) {
  picked_ = picked_ == hand ? std::nullopt : std::optional(hand);
  if (!picked_) {
    detail.show(Detail::kinds);
  } else if (detail.value() == Detail::kinds) {
    detail.show(Detail::move_evs);
  }
  tab_.update();
}

}  // namespace explorer::ui
