#include "ui/turn/solve_status.hpp"

#include "core/holdem/solver/schedule.hpp"
#include "ui/turn/words.hpp"

namespace explorer::ui {

SolveStatus::SolveStatus(TurnModel& model)
    : StatusLine("solve-status", Shape::two_lines), model_(model) {
  connect(this, &StatusLine::acted, this, [this] { model_.solve_or_stop(); });
}

void SolveStatus::refresh() {
  using enum TurnFigures::Source;
  Words said = words();
  const std::optional<TurnFigures>& shown = model_.figures.value();
  if (shown && (shown->source == report || shown->source == study))
    said.text = tr("Our solver: %1").arg(said.text);
  say(said);
}

QString SolveStatus::duration(double seconds) {
  return seconds < 120    ? tr("%1 s").arg(fixed(seconds, 0))
         : seconds < 7200 ? tr("%1 min").arg(fixed(seconds / 60, 0))
                          : tr("%1 h").arg(fixed(seconds / 3600, 1));
}

StatusLine::Words SolveStatus::words() const {
  const SolveModel& solve = model_.solve;
  const holdem::Accuracy& accuracy = solve.accuracy();
  const double target = solve.setup().options.accuracy;
  const QString within = TurnWords::accuracy(accuracy);
  switch (solve.phase()) {
    case SolveModel::Phase::blocked:
      return {translated(solve.status().cause), {}, Tone::error};
    case SolveModel::Phase::needs_click:
      return {tr("This line is not solved."), tr("Solve")};
    case SolveModel::Phase::too_large:
      return {tr("This tree is large: it takes %1 MB and about %2.")
                  .arg(fixed(*solve.megabytes(), 0),
                       duration(holdem::rough_seconds(*solve.megabytes(), target))),
              tr("Solve")};
    case SolveModel::Phase::stopped:
      return {solve.is_stale() ? tr("Stopped.") : tr("Stopped: %1").arg(within), tr("Go on"),
              Tone::quiet, share_done(accuracy, target)};
    case SolveModel::Phase::solved:
      return {tr("Solved: %1").arg(within)};
    default:
      return {accuracy.iterations == 0
                  ? tr("Solving…")
                  : (solve.is_stale() ? tr("Solving: %1") : tr("Sharpening: %1")).arg(within),
              tr("Stop"), Tone::quiet, share_done(accuracy, target)};
  }
}

}  // namespace explorer::ui
