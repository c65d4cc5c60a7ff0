#include "core/holdem/solver/solver.hpp"

#include <cmath>

#include "core/common/try.hpp"
#include "core/holdem/game/walk.hpp"
#include "core/holdem/solver/cost.hpp"
#include "core/holdem/solver/inspect.hpp"
#include "core/holdem/solver/schedule.hpp"
#include "core/holdem/solver/solution.hpp"
#include "core/holdem/solver/stored_solve.hpp"

namespace explorer::holdem {
namespace {

Result<void> check_options(const Layout& layout, const SolveOptions& options, Precision precision) {
  EXPLORER_CHECK(check_accuracy(options));
  const double megabytes = layout.megabytes(precision);
  if (megabytes <= options.most_megabytes) return {};
  return fail("max-memory", explain_too_large({layout.game.spot, options}, megabytes));
}

}  // namespace

struct Solver::State {
  State(Layout layout, Precision precision, const Progress& so_far, std::stop_token stop)
      : engine(std::move(layout), precision, std::move(stop)), progress(so_far) {}

  Engine engine;
  Progress progress;
};

Solver::Solver(std::unique_ptr<State> state) : state_(std::move(state)) {}
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

Result<double> Solver::megabytes_needed(const Spot& spot) {
  return estimate_cost({spot}).map([](const SolveCost& cost) { return cost.megabytes; });
}

Result<Solver> Solver::create(const Spot& spot, const SolveOptions& options, std::stop_token stop) {
  EXPLORER_TRY(Layout layout, Layout::make(spot));
  const Precision precision = layout.precision_for(options);
  EXPLORER_CHECK(check_options(layout, options, precision));
  auto state = std::make_unique<State>(std::move(layout), precision, Progress{options}, stop);
  if (stop.stop_requested()) return cancelled();
  return Solver(std::move(state));
}

Result<Solver> Solver::open(const std::filesystem::path& file, double most_megabytes,
                            std::stop_token stop) {
  EXPLORER_TRY(StoredSolve stored, StoredSolve::open(file));
  EXPLORER_TRY(Layout layout, stored.lay_out());
  Progress progress = stored.progress();
  progress.options.most_megabytes = most_megabytes;
  const Precision precision =
      layout.megabytes(stored.precision()) > most_megabytes ? Precision::half : stored.precision();
  if (layout.megabytes(precision) > most_megabytes) {
    return fail("max-memory", Message("solve-too-large",
                                      "This solve needs %1 MB of memory, and the limit is %2 MB.")
                                  .with(layout.megabytes(precision), most_megabytes));
  }
  EXPLORER_CHECK(check_accuracy(progress.options));
  auto state = std::make_unique<State>(std::move(layout), precision, progress, stop);
  EXPLORER_CHECK(stored.read_into(state->engine, stop));
  return Solver(std::move(state));
}

Result<void> Solver::save(const std::filesystem::path& file, std::stop_token stop) {
  // The file's accuracy is that of the strategy in it.
  Progress progress = state_->progress;
  if (progress.accuracy.iterations != progress.iterations || progress.iterations == 0) {
    const std::optional<Accuracy> now = measure(stop);
    if (!now) return cancelled();
    progress.accuracy = *now;
  }
  return store_solve(file, state_->engine, progress, stop);
}

const Spot& Solver::spot() const { return state_->engine.layout.game.spot; }
const SolveOptions& Solver::options() const { return state_->progress.options; }
const Accuracy& Solver::accuracy() const { return state_->progress.accuracy; }

Result<void> Solver::aim_at(const SolveOptions& options) {
  auto& [engine, progress] = *state_;
  const Layout& layout = engine.layout;
  const double while_widening = layout.megabytes(Precision::full) +
                                static_cast<double>(layout.footprint.river_regrets) * 2e-6;
  EXPLORER_CHECK(check_options(layout, options, engine.boards.precision()));
  if (engine.boards.precision() == Precision::half &&
      layout.precision_for(options) == Precision::full && while_widening <= options.most_megabytes)
    engine.boards.widen_regrets(layout.plan);
  progress.options = options;
  return {};
}

bool Solver::is_done() const {
  const Accuracy& now = accuracy();
  return now.iterations > 0 && (now.exploitability_percent <= options().accuracy ||
                                now.iterations >= options().most_iterations);
}

bool Solver::step(std::stop_token stop) {
  auto& [engine, progress] = *state_;
  ++progress.iterations;
  for (const Player player : kPlayers) {
    if (!stop.stop_requested())
      engine.traversal.run({Pass::Goal::train, player, rates_of(progress.iterations)}, stop);
  }
  if (progress.iterations < std::min(progress.next_check, options().most_iterations)) return false;
  const std::optional<Accuracy> measured = measure(stop);
  if (!measured) return false;
  progress.accuracy = *measured;
  progress.next_check =
      progress.iterations + iterations_to_next_check(*measured, options().accuracy);
  return true;
}

std::optional<Accuracy> Solver::measure(std::stop_token stop) {
  Engine& engine = state_->engine;
  const double pot = spot().pot;
  const double oop_best = engine.value(Pass::Goal::best_response, kOop, stop);
  const double ip_best = engine.value(Pass::Goal::best_response, kIp, stop);
  const bool is_raked = spot().rake.is_taken();
  const double both_evs = is_raked ? engine.value(Pass::Goal::evaluate, kOop, stop) +
                                         engine.value(Pass::Goal::evaluate, kIp, stop)
                                   : pot;
  if (stop.stop_requested()) return std::nullopt;
  // Best responses cannot win less than the strategies do, but for single precision's rounding.
  const double gain =
      within_rounding(oop_best + ip_best - both_evs, 0, HUGE_VAL, 1e-3 * (pot + spot().stack));
  // Rounding outward keeps the true value between the bounds. With rake there is no one value.
  const double outward = is_raked ? HUGE_VAL : 1e-6 * pot;
  return Accuracy{state_->progress.iterations, 50 * gain / pot,
                  std::min(pot - ip_best, oop_best) - outward,
                  std::max(pot - ip_best, oop_best) + outward};
}

Result<Solution> Solver::solution(std::stop_token stop) { return solution_from({}, stop); }

Result<Solution> Solver::solution_from(const Viewpoint& viewpoint, std::stop_token stop) {
  return find_solution(state_->engine, viewpoint, stop);
}

Result<Position> Solver::inspect(const Path& path) {
  Steps steps;
  if (!spot().forced_line().empty()) {
    EXPLORER_TRY(steps, steps_to_turn(spot(), state_->engine.layout.game.tree, {}));
  }
  for (const auto& step : path) std::visit([&](auto next) { steps.emplace_back(next); }, step);
  return position_at(steps);
}

Result<Position> Solver::position_at(const Steps& from_root, std::stop_token stop) {
  return position_with(LaterPlay::solved, from_root, std::move(stop));
}

Result<Position> Solver::position_with(LaterPlay later, const Steps& from_root,
                                       std::stop_token stop) {
  return inspect_position(state_->engine, from_root, later, std::move(stop));
}

}  // namespace explorer::holdem
