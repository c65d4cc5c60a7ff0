#include "ui/models/turn/solve_model.hpp"

#include "core/common/try.hpp"
#include "core/holdem/game/outline.hpp"
#include "core/holdem/situations/flop_lines.hpp"

namespace explorer::ui {

using namespace holdem;

SolveModel::SolveModel(TabModel& tab)
    : held(tab),
      tab_(tab),
      plan_(tab,
            [](const SolveSetup& setup, const auto& run) -> Result<SolvePlan> {
              return plan_solve(setup, run.stop);
            }),
      look_(tab,
            [](const Look& look, const auto& run) -> Result<SolvedLine> {
              const HeldSolvers::Pointer solver = look.solver.lock();
              if (!solver) return cancelled();
              return solver->look(look.setup, look.viewpoint, run.stop);
            }),
      job_(tab.runner()) {
  pause_.setSingleShot(true);
  pause_.callOnTimeout(&tab, &TabModel::update);
  QObject::connect(&job_, &Job::failed, &job_, [this](const Message& cause) {
    is_running_ = false;
    failure_ = cause;
    tab_.update();
  });
}

void SolveModel::follow(const SolveSetup& setup, const Viewpoint& wanted,
                        const std::vector<const TextInput*>& typed, bool may_start) {
  const bool is_new = setup != setup_;
  if (is_new) take_setup(setup);
  may_start_ = may_start;
  if (needs(typed)) plan_.want(setup_);
  take_viewpoint(wanted, is_new);
  if (is_blocked()) {
    is_asked_ = false;
    return;
  }
  if (is_running_ && !may_start && !is_asked_) drop_run();
  if (plan() == nullptr) return;
  if (is_looking()) take_look();
  if (phase() == Phase::pausing && !is_looking() && (is_asked_ || !pause_.isActive())) start();
}

void SolveModel::adopt(const SolveSetup& setup, Solver solver) {
  take_setup(setup);
  held.hold(std::make_shared<SharedSolver>(setup.spot, std::move(solver)), false);
  line_.reset();
  solver_is_rough_ = is_stopped_ = true;
}

void SolveModel::take_setup(const SolveSetup& setup) {
  drop_run();
  setup_ = setup;
  is_asked_ = is_stopped_ = false;
  failure_.reset();
  if (held.follow(setup)) solver_is_rough_ = true;
  accuracy_ = {};
  pause_.start(kPauseMs);
}

void SolveModel::take_viewpoint(const Viewpoint& wanted, bool is_new_setup) {
  Viewpoint viewpoint;
  if (setup_.spot.free_flop)
    viewpoint.followed =
        plan() != nullptr ? line_to_follow(plan()->lines, wanted.followed) : viewpoint_.followed;
  if (setup_.spot.board.size() == 3)
    viewpoint.player = measured_player(setup_.spot, {viewpoint.followed, wanted.player});
  if (!is_new_setup && viewpoint == viewpoint_) return;
  drop_run();
  viewpoint_ = viewpoint;
  if (auto recalled = recent_.find(setup_, viewpoint_)) line_ = std::move(recalled);
  if (has_line()) accuracy_ = line_->accuracy;
}

bool SolveModel::is_looking() const {
  return !has_line() && !is_running_ && !failure_ && solver_is_rough_ && held.last(setup_.spot);
}

void SolveModel::take_look() {
  look_.want({held.last(setup_.spot), setup_, viewpoint_});
  if (look_.status().kind == Status::Kind::working) return;
  if (const SolvedLine* found = look_.current()) {
    accuracy_ = found->accuracy;
    held.hold(held.last(setup_.spot), found->is_done);
    take_line(*found);
  } else {
    failure_ = look_.status().cause;
  }
  look_.adopt(nullptr);
}

void SolveModel::take_line(SolvedLine found) {
  if (found.is_done) {
    is_running_ = is_asked_ = false;
    recent_.add(found);
  }
  // A remembered line is better than the start of solving it again.
  if (found.is_done || !has_line() || !line_->is_done) line_ = std::move(found);
}

const SolvePlan* SolveModel::plan() const {
  return plan_.current() != nullptr && plan_.answer()->request == setup_ ? plan_.current()
                                                                         : nullptr;
}

std::optional<Message> SolveModel::problem() const {
  if (plan_.status().kind == Status::Kind::failed) return plan_.status().cause;
  return plan() != nullptr && plan()->refusal ? plan()->refusal : failure_;
}

bool SolveModel::is_finished() const {
  return has_line() && line_->is_done && !is_running_ && (solver() || !is_watched_);
}

SolveModel::Phase SolveModel::phase() const {
  if (is_blocked()) return Phase::blocked;
  if (is_finished()) return Phase::solved;
  if (is_looking()) return Phase::pausing;
  if (problem()) return Phase::blocked;
  if (is_running_) return Phase::solving;
  if (is_stopped_) return Phase::stopped;
  if (is_asked_) return Phase::pausing;
  // A solve in hand has its memory already.
  if (plan() != nullptr && plan()->cost->megabytes > kMostUnaskedMegabytes &&
      !held.last(setup_.spot))
    return Phase::too_large;
  return may_start_ ? Phase::pausing : Phase::needs_click;
}

Status SolveModel::own_status() const {
  if (has_line()) return {};
  if (const auto cause = problem(); cause && !is_looking()) return {Status::Kind::failed, *cause};
  return {is_under_way() ? Status::Kind::working : Status::Kind::stopped};
}

Status SolveModel::strategy_status() const {
  if (is_stale() || solver()) return status();
  return {is_under_way() ? Status::Kind::working : Status::Kind::stopped};
}

HeldSolvers::Pointer SolveModel::solver() const {
  return solver_is_rough_ && line_ ? held.last(line_->setup.spot) : nullptr;
}

void SolveModel::set_watched(bool watched) {
  if (std::exchange(is_watched_, watched) != watched) tab_.update();
}

void SolveModel::on_stop() {
  drop_run();
  is_asked_ = false;
  is_stopped_ = true;
  tab_.update();
}

void SolveModel::on_resume() {
  is_asked_ = true;
  is_stopped_ = false;
  failure_.reset();
  tab_.update();
}

void SolveModel::drop_run() {
  if (std::exchange(is_running_, false)) job_.abandon();
  look_.adopt(nullptr);
}

void SolveModel::start() {
  is_running_ = true;
  const std::weak_ptr<SharedSolver> in_hand = held.last(setup_.spot);
  // Old solvers' memory is freed on the worker, before the new one takes its own.
  const auto spare = std::make_shared<std::vector<HeldSolvers::Pointer>>();
  if (in_hand.expired()) {
    accuracy_ = {};
    solver_is_rough_ = false;
    *spare = held.make_room(setup_, plan()->cost->megabytes);
  }
  const auto run = [this, setup = setup_, viewpoint = viewpoint_, in_hand,
                    spare](const JobContext& job) -> Result<void> {
    spare->clear();
    HeldSolvers::Pointer shared = in_hand.lock();
    if (!shared) {
      EXPLORER_TRY(Solver made, Solver::create(setup.spot, setup.options, job.stop));
      shared = std::make_shared<SharedSolver>(setup.spot, std::move(made));
    }
    const auto report = [&](const Accuracy& accuracy, std::optional<SolvedLine> found) {
      job.deliver(
          [this, shared, accuracy, found = std::move(found)] { accept(shared, accuracy, found); });
    };
    return shared->improve(setup, viewpoint, report, job.stop);
  };
  job_.start([this, run](const JobContext& job) {
    if (const Result<void> ran = run(job); !ran)
      job.deliver([this, cause = ran.error().cause] { emit job_.failed(cause); });
  });
}

void SolveModel::accept(const HeldSolvers::Pointer& from, const Accuracy& accuracy,
                        std::optional<SolvedLine> found) {
  solver_is_rough_ = solver_is_rough_ || found;
  held.hold(from, found && found->is_done);
  accuracy_ = accuracy;
  if (found) take_line(std::move(*found));
  tab_.update();
}

}  // namespace explorer::ui
