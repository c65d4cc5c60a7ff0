#include "ui/models/turn/held_solvers.hpp"

#include <cmath>

#include "core/common/try.hpp"
#include "core/holdem/situations/solve_plan.hpp"
#include "core/holdem/solver/solve.hpp"

namespace explorer::ui {
namespace {

using namespace holdem;

bool has_room_for_two(const SolveSetup& setup, double megabytes) {
  return 2 * megabytes <= setup.options.most_megabytes;
}

Result<HeldSolvers::Pointer> solve_as_second(const SolveSetup& setup, const std::stop_token& stop) {
  EXPLORER_TRY(const SolveCost cost, estimate_cost(setup));
  if (!has_room_for_two(setup, cost.megabytes))
    return fail(Message("no-room-to-compare",
                        "To compare, both solves must be in memory: raise the limit to %1 MB.")
                    .with(std::ceil(2 * cost.megabytes)));
  EXPLORER_TRY(Solver solver, Solver::create(setup.spot, setup.options, stop));
  solve(solver, {}, stop);
  return std::make_shared<SharedSolver>(setup.spot, std::move(solver));
}

}  // namespace

HeldSolvers::HeldSolvers(TabModel& tab)
    : unlocked(tab, [](const SolveSetup& setup,
                       const auto& run) { return solve_as_second(setup, run.stop); }),
      disposal_(tab.runner()) {}

HeldSolvers::Pointer HeldSolvers::last(const Spot& spot) const {
  return last_ && last_->serves(spot) ? last_ : nullptr;
}

HeldSolvers::Pointer HeldSolvers::without_locks(const SolveSetup& setup) const {
  const auto& answer = unlocked.answer();
  return answer && answer->value->serves(holdem::without_locks(setup).spot) ? answer->value
                                                                            : nullptr;
}

void HeldSolvers::hold(Pointer solver, bool is_done) {
  if (solver != last_) discard(std::exchange(last_, std::move(solver)));
  last_is_done_ = is_done;
}

bool HeldSolvers::follow(const SolveSetup& setup) {
  unlocked.adopt(unlocked.answer());  // One that is under way is of other inputs.
  if (!setup.spot.locks.empty() || !without_locks(setup)) return false;
  hold(take_unlocked(), true);
  return true;
}

void HeldSolvers::want_without_locks(const SolveSetup& setup) {
  if (unlocked.answer()) discard(take_unlocked());
  unlocked.want(holdem::without_locks(setup));
}

std::vector<HeldSolvers::Pointer> HeldSolvers::make_room(const SolveSetup& setup,
                                                         double megabytes) {
  const SolveSetup plain = holdem::without_locks(setup);
  const bool keeps_two = !setup.spot.locks.empty() && has_room_for_two(setup, megabytes);
  std::vector<Pointer> spare;
  if (!keeps_two || !without_locks(setup)) spare.push_back(take_unlocked());
  if (keeps_two && last_is_done_ && last(plain.spot)) {
    spare.push_back(take_unlocked());
    using Answer = decltype(unlocked)::Answer;
    unlocked.adopt(std::make_shared<const Answer>(Answer{plain, std::exchange(last_, nullptr)}));
  }
  spare.push_back(std::exchange(last_, nullptr));
  return spare;
}

HeldSolvers::Pointer HeldSolvers::take_unlocked() {
  Pointer taken = unlocked.answer() ? unlocked.answer()->value : nullptr;
  unlocked.adopt(nullptr);
  return taken;
}

// Giving back hundreds of megabytes takes longer than a frame.
void HeldSolvers::discard(Pointer solver) {
  if (!solver) return;
  disposal_.start(
      [kept = std::make_shared<Pointer>(std::move(solver))](const JobContext&) { kept->reset(); });
}

}  // namespace explorer::ui
