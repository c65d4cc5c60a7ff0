#include "ui/models/turn/strategy_walk.hpp"

namespace explorer::ui {
namespace {

using namespace holdem;

// A new solve may have another tree or board, so the walk ends where the path no longer leads on.
Result<StrategyWalk::View> look_along(const StrategyWalk::Place& place) {
  const std::shared_ptr<SharedSolver> solver = place.solver.lock();
  if (!solver) return cancelled();
  StrategyWalk::View view;
  for (Path part; const auto& step : place.path) {
    part.push_back(step);
    auto position = solver->inspect(place.spot, part);
    if (!position) break;
    if (const Card* card = std::get_if<Card>(&step)) {
      view.trail.emplace_back(*card);
    } else {
      view.trail.emplace_back(view.position.moves[std::get<int>(step)]);
    }
    view.position = std::move(*position);
  }
  return view;
}

}  // namespace

Status StrategyWalk::Source::own_status() const {
  if (solve->is_stale() || solve->solver()) return solve->status();
  const bool is_coming =
      solve->phase() == SolveModel::Phase::pausing || solve->phase() == SolveModel::Phase::solving;
  return {is_coming ? Status::Kind::working : Status::Kind::stopped};
}

StrategyWalk::StrategyWalk(TabModel& tab)
    : numbers(tab.inputs(), "strategy-numbers",
              {{"none", std::nullopt}, {"equity", Measure::equity}, {"ev", Measure::ev}},
              Keeping::not_kept),
      view(
          tab, [](const Place& place, const auto&) { return look_along(place); },
          Start::when_watched),
      tab_(tab) {}

void StrategyWalk::follow(SolveModel& solve, const Flop& flop) {
  source_.solve = &solve;
  if (path_.empty() || flop.set().contains(std::get<Card>(path_.front())))
    path_ = {flop.turns().front()};
  const bool is_rough = solve.accuracy().exploitability_percent > solve.setup().options.accuracy;
  if (view.needs({}, {&source_}))
    view.want({solve.solver(), solve.line()->setup.spot, solve.accuracy(), path_, is_rough});
}

void StrategyWalk::start_at(Card turn) {
  path_ = {turn};
  tab_.update();
}

void StrategyWalk::take(std::variant<int, Card> step) {
  if (!view.answer()) return;
  path_ = view.answer()->request.path;
  path_.resize(view.answer()->value.trail.size());
  path_.push_back(step);
  tab_.update();
}

void StrategyWalk::deal_river(Card river) {
  const auto is_card = [](const auto& step) { return std::holds_alternative<Card>(step); };
  path_.erase(std::find_if(path_.begin() + 1, path_.end(), is_card), path_.end());
  path_.emplace_back(river);
  tab_.update();
}

void StrategyWalk::go_back_to(std::size_t steps) {
  path_.resize(std::clamp<std::size_t>(steps, 1, path_.size()));
  tab_.update();
}

void StrategyWalk::toggle(HandClass hand) {
  picked_ = picked_ == hand ? std::nullopt : std::optional(hand);
  tab_.update();
}

}  // namespace explorer::ui
