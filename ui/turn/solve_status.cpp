#include "ui/turn/solve_status.hpp"

#include <QFileInfo>

#include "core/holdem/solver/schedule.hpp"
#include "ui/turn/words.hpp"

namespace explorer::ui {

SolveStatus::SolveStatus(TurnModel& model)
    : StatusLine("solve-status", Shape::two_lines), model_(model) {
  connect(this, &StatusLine::acted, this, [this] { act(); });
}

void SolveStatus::refresh() {
  using enum TurnFigures::Source;
  Words said = words();
  const std::optional<TurnFigures>& shown = model_.figures.value();
  if (shown && (shown->source == report || shown->source == study))
    said.text = tr("Our solver: %1").arg(said.text);
  tell_of_file(said);
  say(said);
}

bool SolveStatus::has_unfit_locks() const {
  return model_.solve.status().kind == Status::Kind::failed && model_.solve.plan() != nullptr &&
         !model_.solve.plan()->unfit_locks.empty();
}

void SolveStatus::act() {
  const SolveFiles::State state = model_.solve_files.state();
  if (state == SolveFiles::State::opening || state == SolveFiles::State::saving) {
    model_.solve_files.stop();
  } else if (has_unfit_locks()) {
    model_.remove_unfit_locks();
  } else {
    model_.solve_or_stop();
  }
}

void SolveStatus::tell_of_file(Words& said) const {
  const SolveFiles& files = model_.solve_files;
  const QString name = QFileInfo(files.path()).fileName();
  switch (files.state()) {
    case SolveFiles::State::opening:
      said = {tr("Opening %1…").arg(name), tr("Stop")};
      break;
    case SolveFiles::State::saving:
      said = {tr("Saving %1…").arg(name), tr("Stop")};
      break;
    case SolveFiles::State::saved:
      said.text += '\n' + (files.saved_board() == model_.board.value()
                               ? tr("Saved as %1.").arg(name)
                               : tr("Saved as %1, in the suits that it was solved in: %2.")
                                     .arg(name, cards_text(files.saved_board())));
      break;
    case SolveFiles::State::idle:
      break;
  }
}

StatusLine::Words SolveStatus::words() const {
  const SolveModel& solve = model_.solve;
  const holdem::Accuracy& accuracy = solve.accuracy();
  const double target = solve.setup().options.accuracy;
  const QString within = TurnWords::accuracy(accuracy);
  switch (solve.phase()) {
    case SolveModel::Phase::blocked:
      return {translated(solve.status().cause), has_unfit_locks() ? tr("Unlock") : QString(),
              Tone::error};
    case SolveModel::Phase::needs_click:
      return {tr("This spot is not solved."), tr("Solve")};
    case SolveModel::Phase::too_large:
      return {tr("This tree is large: it takes %1.").arg(TurnWords::cost(*solve.plan()->cost)),
              tr("Solve")};
    case SolveModel::Phase::stopped:
      return {solve.is_stale() ? tr("Stopped.") : tr("Stopped: %1").arg(within), tr("Go on"),
              Tone::quiet, share_done(accuracy, target)};
    case SolveModel::Phase::solved:
      return {tr("Solved: %1").arg(within)};
    default:
      return {accuracy.iterations == 0
                  ? (solve.plan() != nullptr && solve.plan()->cost
                         ? tr("Solving: %1").arg(TurnWords::cost(*solve.plan()->cost))
                         : tr("Solving…"))
                  : (solve.is_stale() ? tr("Solving: %1") : tr("Sharpening: %1")).arg(within),
              tr("Stop"), Tone::quiet, share_done(accuracy, target)};
  }
}

}  // namespace explorer::ui
