#include "core/holdem/solver/shared_solver.hpp"

#include "core/common/assert.hpp"
#include "core/holdem/solver/solve.hpp"

namespace explorer::holdem {

// Without the turnstile, the improving thread would take the lock again before a waiting one.
std::unique_lock<std::mutex> SharedSolver::take_turn() {
  const std::scoped_lock turn(turnstile_);
  return std::unique_lock(mutex_);
}

void SharedSolver::improve(const Report& report, std::stop_token stop) {
  std::unique_lock lock = take_turn();
  const auto hand_over = [&](const Accuracy& accuracy) {
    if (accuracy.exploitability_percent > kRoughAccuracy && !solver_.is_done()) {
      report(accuracy, std::nullopt);
    } else if (const auto solution = solver_.solution(stop)) {
      report(accuracy, SolvedLine{setup_, accuracy, *solution, solver_.is_done()});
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
}

Result<Position> SharedSolver::inspect(const Spot& spot, const Path& path) {
  const auto inward = renaming_between(spot, setup_.spot);
  EXPLORER_ASSERT(inward.has_value());
  const std::unique_lock lock = take_turn();
  return solver_.inspect(renamed(path, *inward)).map([&](Position position) {
    return renamed(std::move(position), inward->inverse());
  });
}

}  // namespace explorer::holdem
