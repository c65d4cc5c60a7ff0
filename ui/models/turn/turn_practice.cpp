#include "ui/models/turn/turn_practice.hpp"

#include <QFileInfo>

#include "core/holdem/practice/spot_key.hpp"

namespace explorer::ui {
namespace {

using namespace holdem;

Result<practice::DrillPointer> drill_of(const TurnPractice::Request& request,
                                        const std::stop_token& stop) {
  const auto* moves = std::get_if<TurnPractice::Moves>(&request);
  if (moves == nullptr) return turn_drill(std::get<TurnDrillSetup>(request));
  const auto position_at = [held = moves->solver, spot = moves->spot](
                               const Steps& path, LaterPlay later,
                               std::stop_token stop_looking) -> Result<Position> {
    const HeldSolvers::Pointer solver = held.lock();
    if (!solver) return cancelled();
    return solver->position_at(spot, path, std::move(stop_looking), later);
  };
  return move_drill(moves->spot, moves->accuracy, moves->scope, position_at, stop);
}

TurnDrillSetup turn_drill_setup(const TurnFigures& figures) {
  TurnDrillSetup setup{figures.measured.value_or(TurnTable{figures.flop}), figures.rules,
                       figures.player != figures.bettor};
  setup.table.pot = figures.turn_pot;
  setup.origin = "bettor=" + to_string(figures.bettor) + "\nline=" + to_string(figures.line) + '\n';
  if (const std::optional<SolvedLine>& solved = figures.solved) {
    setup.tolerance = tolerance_of(solved->setup.spot, solved->accuracy);
    setup.origin += spot_key(solved->setup.spot);
  } else if (figures.source == TurnFigures::Source::study) {
    setup.origin += "study=" + QFileInfo(figures.study).fileName().toStdString();
  } else {
    setup.origin += "report";
  }
  return setup;
}

}  // namespace

Status TurnPractice::StillSolve::own_status() const {
  Status status = needs_strategy ? solve_.strategy_status() : solve_.status();
  if (status.kind == Status::Kind::current && solve_.is_under_way() &&
      (needs_strategy || !solve_.line()->is_done))
    status.kind = Status::Kind::working;
  return status;
}

TurnPractice::TurnPractice(TabModel& tab, SolveModel& solve)
    : kind(tab.inputs(), "practice-drill", {{"moves", Kind::moves}, {"turns", Kind::turns}}),
      scope(tab.inputs(), "practice-scope",
            {{"both", Scope::both},
             {"oop", Scope::oop},
             {"ip", Scope::ip},
             {"shown-decision", Scope::shown_decision}}),
      chip(tab.inputs(), "practice-chip", {1e-6, 1e9}, 1),
      times_an_hour(tab.inputs(), "practice-times-an-hour", {0.01, 10'000}, 2),
      drill(
          tab, [](const Request& request, const auto& run) { return drill_of(request, run.stop); },
          Start::when_watched),
      trainer(tab),
      solve_(solve),
      still_(solve) {}

MoveScope TurnPractice::move_scope(const StrategyWalk& strategy) const {
  switch (scope.value()) {
    case Scope::both:
      return {};
    case Scope::shown_decision:
      return {.decision = strategy.shown_path()};
    default:
      return {.player = scope.value() == Scope::oop ? kOop : kIp};
  }
}

void TurnPractice::follow(const StrategyWalk& strategy, Snapshot<TurnFigures>& figures,
                          TurnFigures::Source source) {
  still_.needs_strategy = kind.value() == Kind::moves;
  if (kind.value() == Kind::moves) {
    if (drill.needs({}, {&still_})) {
      drill.want(
          Moves{solve_.solver(), solve_.setup().spot, solve_.accuracy(), move_scope(strategy)});
    }
  } else {
    std::vector<Work*> earlier{&figures};
    if (source == TurnFigures::Source::solver) earlier.push_back(&still_);
    if (drill.needs({}, earlier)) drill.want(turn_drill_setup(*figures.value()));
  }
  trainer.follow(drill, drill.current());
}

}  // namespace explorer::ui
