#include "core/holdem/solver/shared_solver.hpp"

#include "core/common/assert.hpp"
#include "core/common/try.hpp"
#include "core/holdem/solver/solve.hpp"

namespace explorer::holdem {

// Without the turnstile, the improving thread would take the lock again before a waiting one.
std::unique_lock<std::mutex> SharedSolver::take_turn() {
  const std::scoped_lock turn(turnstile_);
  return std::unique_lock(mutex_);
}

SuitMap SharedSolver::renaming_to(const Spot& spot) const {
  const auto outward = renaming_between(spot_, spot);
  EXPLORER_ASSERT(outward.has_value());
  return *outward;
}

Result<SolvedLine> SharedSolver::line_now(const SolveSetup& setup, const Viewpoint& viewpoint,
                                          const std::stop_token& stop) {
  const bool is_aimed_at = setup.options == solver_.options();
  SolvedLine line{.setup = {spot_, setup.options},
                  .accuracy = accuracy_,
                  .is_done = is_aimed_at
                                 ? solver_.is_done()
                                 : accuracy_.exploitability_percent <= setup.options.accuracy,
                  .viewpoint = viewpoint};
  auto solution =
      spot_.board.size() == 3 ? solver_.solution_from(viewpoint, stop) : solver_.solution(stop);
  // The strategy is worth having even where no hand takes the line.
  if (!solution && !solution.error().is(Fault::cancelled)) {
    line.why_no_turns = solution.error().cause;
  } else {
    EXPLORER_TRY(line.solution, std::move(solution));
  }
  return renamed(std::move(line), renaming_to(setup.spot));
}

Result<void> SharedSolver::improve(const SolveSetup& setup, const Viewpoint& viewpoint,
                                   const Report& report, std::stop_token stop) {
  std::unique_lock lock = take_turn();
  EXPLORER_CHECK(solver_.aim_at(setup.options));
  const auto hand_over = [&](const Accuracy& accuracy) {
    accuracy_ = accuracy;
    if (accuracy.exploitability_percent > kRoughAccuracy && !solver_.is_done()) {
      report(accuracy, std::nullopt);
    } else if (auto line = line_now(setup, viewpoint, stop)) {
      report(accuracy, std::move(*line));
    }
  };
  // A stop may have come between the last iteration and its report.
  if (solver_.is_done()) hand_over(solver_.accuracy());
  const auto after = [&](const std::optional<Accuracy>& accuracy) {
    if (accuracy) hand_over(*accuracy);
    lock.unlock();
    lock = take_turn();
  };
  solve(solver_, after, stop, EarlyLook::yes);
  return {};
}

Result<SolvedLine> SharedSolver::look(const SolveSetup& setup, const Viewpoint& viewpoint,
                                      std::stop_token stop) {
  const std::unique_lock lock = take_turn();
  if (solver_.accuracy().iterations > accuracy_.iterations) accuracy_ = solver_.accuracy();
  return line_now(setup, viewpoint, stop);
}

Result<Position> SharedSolver::position_at(const Spot& spot, const Steps& from_root,
                                           std::stop_token stop, LaterPlay later) {
  const SuitMap outward = renaming_to(spot);
  const std::unique_lock lock = take_turn();
  EXPLORER_TRY(
      Position position,
      solver_.position_with(later, renamed(from_root, outward.inverse()), std::move(stop)));
  return renamed(std::move(position), outward);
}

Result<void> SharedSolver::save(const std::filesystem::path& file, std::stop_token stop) {
  const std::unique_lock lock = take_turn();
  return solver_.save(file, std::move(stop));
}

}  // namespace explorer::holdem
